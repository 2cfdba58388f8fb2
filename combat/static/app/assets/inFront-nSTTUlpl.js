function t(o){var r;return[...document.querySelectorAll("dialog[open]")].at(-1)===((r=o==null?void 0:o.current)==null?void 0:r.closest("dialog"))}export{t as i};
