// Runs in the page: a camera that films a canvas, on which pictures take turns as on a phone held askew.
{
  const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
  const context = canvas.getContext('2d');
  const streams = [];
  let held = [];

  function paint() {
    context.reset();
    context.fillStyle = '#2a2118';
    context.fillRect(0, 0, canvas.width, canvas.height);
    const picture = held[Math.floor(performance.now() / 350) % held.length];
    if (!picture) return;
    context.translate(canvas.width / 2, canvas.height / 2);
    context.rotate(0.07);
    context.drawImage(picture, -260, -260, 520, 520);
  }

  window.camerasOpened = 0;
  window.camerasRunning = () => streams.filter((stream) => stream.active).length;
  window.holdUp = async (pictures) => {
    const images = pictures.map((src) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    held = images;
  };
  navigator.mediaDevices.getUserMedia = async () => {
    if (window.camerasOpened++ === 0) setInterval(paint, 66);
    streams.push(canvas.captureStream());
    return streams.at(-1);
  };
}
