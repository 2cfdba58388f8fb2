import{s as r,f as n}from"./app-CVtc1DoZ.js";const c=150;function m(t){const[e,s]=r(t);return n(()=>{const o=setTimeout(()=>s(t),c);return()=>clearTimeout(o)},[t]),e}export{m as u};
