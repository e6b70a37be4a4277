// Text on its way in from a file, and out to the clipboard or a download.

/** Decodes a file, honouring a byte-order mark. */
export function readFile(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** Copies a text, and says whether the page was allowed to. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Opens the device's share sheet, if it has one. */
export async function offerToShare(data: ShareData): Promise<void> {
  // Dismissing the sheet rejects.
  if ('share' in navigator) await navigator.share(data).catch(() => {});
}
