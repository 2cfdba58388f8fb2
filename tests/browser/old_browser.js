// Takes from Chromium every global and member in the list, which MDN's data gives.
(paths) => {
  const find = (path) => path.reduce((owner, name) => owner?.[name], window);
  const { supports } = CSS;
  CSS.supports = (...asked) => !asked[0].includes(":has(") && supports(...asked);
  for (const path of paths) {
    const names = path.split(".");
    const name = names.pop();
    const owner = find(names);
    if (path === "HTMLDialogElement") {
      for (const member of Object.getOwnPropertyNames(HTMLDialogElement.prototype))
        delete HTMLDialogElement.prototype[member];
    }
    if (owner) Reflect.deleteProperty(owner, name);
  }
}
