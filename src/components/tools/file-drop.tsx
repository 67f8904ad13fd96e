import { useState } from "preact/hooks";

interface Props {
  readonly label: string;
  readonly multiple?: boolean;
  take(files: readonly File[]): void;
}

/** The files in what was dropped, with those inside folders named by their paths. */
async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const files: File[] = [];
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
  // An empty folder may still be someone's.
  return files.length > 0 ? files : [new File([], `${entry.fullPath.slice(1)}/`)];
}

/** A place to drop files, which also lets them be chosen. */
export function FileDrop({ label, multiple, take }: Props) {
  const [over, setOver] = useState(false);

  function hover(event: DragEvent): void {
    event.preventDefault();
    setOver(true);
  }

  async function drop(event: DragEvent): Promise<void> {
    event.preventDefault();
    setOver(false);
    const plain = [...(event.dataTransfer?.files ?? [])];
    const entries = [...(event.dataTransfer?.items ?? [])].flatMap(
      (item) => item.webkitGetAsEntry() ?? [],
    );
    const files = entries.some((entry) => entry.isDirectory)
      ? (await Promise.all(entries.map(filesIn))).flat()
      : plain;
    if (files.length > 0) take(files);
  }

  function choose(input: HTMLInputElement): void {
    if (input.files?.length) take([...input.files]);
    input.value = "";
  }

  return (
    <label
      class={over ? "file-drop over" : "file-drop"}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      {label}
      <input type="file" multiple={multiple} onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}
