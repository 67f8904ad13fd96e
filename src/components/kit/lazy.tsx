import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { useJob } from "./job.ts";

interface Props<Module> {
  /** A dynamic import. It is called once. */
  load(): Promise<Module>;
  children(module: Module): ComponentChildren;
}

/** Draws a part of a view whose code is fetched only when it is wanted. */
export function Lazy<Module>({ load, children }: Props<Module>) {
  const job = useJob();
  const [module, setModule] = useState<Module>();
  const fetchModule = () => job.start(() => load().then(setModule));
  useEffect(() => void fetchModule(), []);
  useEffect(() => {
    if (job.error) addEventListener("online", fetchModule);
    return () => removeEventListener("online", fetchModule);
  }, [job.error]);

  if (module) return <>{children(module)}</>;
  if (!job.error) return <progress aria-label="Loading" />;
  return (
    <div class="row" role="alert">
      <p class="problem">{job.error}</p>
      <Button label="Try again" onClick={fetchModule} />
    </div>
  );
}
