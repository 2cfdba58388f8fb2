/** The polyfills that must be told of each element. They are set only where they are needed. */
export const standIns: { dialog?: (element: HTMLDialogElement) => void } = {};
