type Child = Node | string | false | undefined;

/** The page's only way to make elements. Strings become text nodes, so nothing is ever read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  Object.assign(node, properties);
  node.append(...children.filter((child) => child !== false && child !== undefined));
  return node;
}

export function buttonElement(className: string, onclick: () => void, ...children: Child[]): HTMLButtonElement {
  return element("button", { type: "button", className, onclick }, ...children);
}

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const node = document.getElementById(id);
  if (!(node instanceof kind)) throw new Error(`The page has no #${id}.`);
  return node;
}

/** Opens a dialog that removes itself when it is closed, as by Escape or a tap beside it. */
export function openDialog(className: string, label: string, content: HTMLElement): HTMLDialogElement {
  const dialog = element("dialog", { className, ariaLabel: label, onclose: () => dialog.remove() }, content);
  dialog.onpointerdown = ({ target }) => {
    if (target === dialog) dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
