import { element } from "./dom.js";

export interface Upload {
  readonly name: string;
  readonly contentType: string;
  readonly base64: string;
}

/** Calls back only if a file is chosen. */
export function chooseFile(onChosen: (upload: Upload) => void): void {
  const input = element("input", { type: "file" });
  input.onchange = () => {
    const file = input.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => {
      const dataUrl = String(reader.result);
      onChosen({ name: file.name, contentType: file.type, base64: dataUrl.split(";base64,")[1] ?? "" });
    };
    reader.readAsDataURL(file);
  };
  input.click();
}
