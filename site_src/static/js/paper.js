// Opens the browser's print dialogue, once the display face is there to be printed.
export async function print() {
  await document.fonts.ready;
  window.print();
}
