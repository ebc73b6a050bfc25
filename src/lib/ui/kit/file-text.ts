/** Unlike File.text(), a FileReader follows a byte order mark, so "Unicode text" from Excel or Notepad opens. */
export function textOfFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () => reject(new Error(`“${file.name}” could not be opened.`));
    reader.onload = () => resolve(String(reader.result));
    reader.readAsText(file);
  });
}
