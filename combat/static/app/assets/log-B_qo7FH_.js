import{c as n,s as O,a as e,a1 as B,a2 as R,U as q,$ as A,B as I,i as N}from"./index-3DxUKpzY.js";import{S as P}from"./skull-Dg5EadMJ.js";import{H as F}from"./heart-pulse-n8uh02Vv.js";import{D as U}from"./door-open-DTArJ7dB.js";import{R as E,S as T}from"./sparkles-CVIk8qzK.js";import{C as W}from"./crosshair-CFGlvn_2.js";import{M as G}from"./minus-CH10Zt0r.js";import{C as J}from"./chevron-right-DgPN7vRH.js";/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const f={name:"bomb",size:24,node:[["circle",{cx:"11",cy:"13",r:"9",key:"hd149"}],["path",{d:"M14.35 4.65 16.3 2.7a2.41 2.41 0 0 1 3.4 0l1.6 1.6a2.4 2.4 0 0 1 0 3.4l-1.95 1.95",key:"jp4j1b"}],["path",{d:"m22 2-1.5 1.5",key:"ay92ug"}]]};f.node;const K=n(f);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const M={name:"circle-slash",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["line",{x1:"9",x2:"15",y1:"15",y2:"9",key:"1dfufj"}]]};M.node;const Q=n(M);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const _={name:"dices",size:24,node:[["rect",{width:"12",height:"12",x:"2",y:"10",rx:"2",ry:"2",key:"6agr2n"}],["path",{d:"m17.92 14 3.5-3.5a2.24 2.24 0 0 0 0-3l-5-4.92a2.24 2.24 0 0 0-3 0L10 6",key:"1o487t"}],["path",{d:"M6 18h.01",key:"uhywen"}],["path",{d:"M10 14h.01",key:"ssrbsk"}],["path",{d:"M15 6h.01",key:"cblpky"}],["path",{d:"M18 9h.01",key:"2061c0"}]]};_.node;const V=n(_);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const z={name:"flame",size:24,node:[["path",{d:"M12 3q1 4 4 6.5t3 5.5a1 1 0 0 1-14 0 5 5 0 0 1 1-3 1 1 0 0 0 5 0c0-2-1.5-3-1.5-5q0-2 2.5-4",key:"1slcih"}]]};z.node;const X=n(z);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const w={name:"heart-crack",size:24,node:[["path",{d:"M12.409 5.824c-.702.792-1.15 1.496-1.415 2.166l2.153 2.156a.5.5 0 0 1 0 .707l-2.293 2.293a.5.5 0 0 0 0 .707L12 15",key:"idzbju"}],["path",{d:"M13.508 20.313a2 2 0 0 1-3 .019L5 15c-1.5-1.5-3-3.2-3-5.5a5.5 5.5 0 0 1 9.591-3.677.6.6 0 0 0 .818.001A5.5 5.5 0 0 1 22 9.5c0 2.29-1.5 4-3 5.5z",key:"1su70f"}]]};w.node;const Y=n(w);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const D={name:"move-right",size:24,node:[["path",{d:"M18 8L22 12L18 16",key:"1r0oui"}],["path",{d:"M2 12H22",key:"1m8cig"}]]};D.node;const Z=n(D);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const $={name:"pen-line",size:24,node:[["path",{d:"M13 21h8",key:"1jsn5i"}],["path",{d:"M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z",key:"1a8usu"}]],aliases:["edit-3"]};$.node;const ee=n($);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const b={name:"sticky-note",size:24,node:[["path",{d:"M21 9a2.4 2.4 0 0 0-.706-1.706l-3.588-3.588A2.4 2.4 0 0 0 15 3H5a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h14a2 2 0 0 0 2-2z",key:"1dfntj"}],["path",{d:"M15 3v5a1 1 0 0 0 1 1h5",key:"6s6qgf"}]]};b.node;const ae=n(b);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const v={name:"wrench",size:24,node:[["path",{d:"M14.7 6.3a1 1 0 0 0 0 1.4l1.6 1.6a1 1 0 0 0 1.4 0l3.106-3.105c.32-.322.863-.22.983.218a6 6 0 0 1-8.259 7.057l-7.91 7.91a1 1 0 0 1-2.999-3l7.91-7.91a6 6 0 0 1 7.057-8.259c.438.12.54.662.219.984z",key:"1ngwbx"}]]};v.node;const ne=n(v),oe={hit:W,miss:Q,critical:T,launch:E,impact:K,boarding:U,crew:Y,system:ne,fight:R,initiative:V,move:Z,damage:X,heal:F,loss:P,capture:B,note:ae,gm:ee},se=4;function u(o){const i=o.slice(0,se).map(({text:s})=>s),r=o.length-i.length;return[...i,...r>0?[`and ${r} more`]:[]].join("; ")}function te({entry:o,actions:i=[],folded:r}){const[s,x]=O(!1),{text:d,kind:t,working:l,details:c,cause:L,secret:S}=o;if(t==="round")return e("li",{class:"log-round eyebrow",children:d});const C=t&&oe[t]||(c?q:G),p=r?[]:i.filter(({when:a})=>a?.(o)??!0),j=!!(l||c||p.length),h=s?[]:c?.flatMap(a=>a.details??a)??[],k=h.filter(({kind:a})=>a==="loss"),y=!t&&!r&&h.every(a=>!a.kind)?h:[],g=e(A,{children:[e(C,{size:14,"aria-hidden":"true"}),e("span",{class:"grow",dir:"auto",children:[y.length>0?`${d}: ${u(y)}`:d,S&&e("span",{class:"log-secret",children:" secret"})]}),(l||c)&&e(J,{class:"log-chevron",size:13,"aria-hidden":"true"})]});return e("li",{class:N("log-line",t&&`is-${t}`,L&&"caused"),children:[j?e("button",{type:"button",class:"log-words","aria-expanded":s,onClick:()=>x(!s),children:g}):e("p",{class:"log-words",children:g}),k.length>0&&e("p",{class:"log-fallen",dir:"auto",children:u(k)}),s&&e("div",{class:"log-detail",children:[l&&e("p",{class:"working",children:l}),c&&e("ol",{children:c.map((a,m)=>e(te,{entry:a,actions:i},m))}),p.map(({label:a,icon:m,run:H})=>e(I,{variant:"ghost",small:!0,icon:m,onClick:()=>H(o),children:a},a))]})]})}export{V as D,Y as H,te as L,ee as P,ae as S};
