/**
 * Hands a text file to the share sheet, or downloads it where there is none. Call it straight from a tap.
 * Gives false if the player closed the sheet.
 */
export async function sendFile(name: string, text: string, type = 'text/plain'): Promise<boolean> {
  const file = new File([text], name, { type });
  if (navigator.canShare?.({ files: [file] })) {
    try {
      await navigator.share({ files: [file] });
      return true;
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return false;
    }
  }
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: name
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}
