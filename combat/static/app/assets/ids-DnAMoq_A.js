function r(){return[...crypto.getRandomValues(new Uint32Array(4))].map(n=>n.toString(36)).join("-")}export{r as n};
