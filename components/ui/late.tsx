import { useEffect, useState, type ComponentType } from "react";
import { Toast, useShow } from "./stage";

/**
 * A component whose code is fetched when it is first shown, or on `preload`. It does not suspend,
 * as React holds back for 300 ms what follows a fallback, and a failed fetch leaves the page whole.
 */
export function late<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  /** Whether the code is there. */
  const preload = () =>
    load().then(
      (component) => Boolean((Loaded = component)),
      () => false,
    );

  function Late(props: Props) {
    const [Component, setComponent] = useState(() => Loaded);
    const show = useShow();
    useEffect(() => {
      if (Component) return;
      void preload().then((there) =>
        there ? setComponent(() => Loaded) : show("late", notLoaded),
      );
    }, [Component, show]);
    return Component && <Component {...props} />;
  }
  return Object.assign(Late, { preload });
}

export const notLoaded = (
  <Toast
    tone="bad"
    title="Part of this page did not load"
    text="The console is not answering, or has been upgraded. Reload the page."
  />
);
