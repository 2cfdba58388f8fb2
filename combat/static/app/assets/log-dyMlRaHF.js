import{c as a,s as S,a as e,B as C,i as j,a1 as H,a2 as B,U as O,$ as R}from"./index-B7EY3vro.js";import{S as q}from"./skull-oxf94yrt.js";import{H as A}from"./heart-pulse-BcE1THgW.js";import{D as F}from"./door-open-CqVcVQFn.js";import{R as I,S as N}from"./sparkles-EqDa1XW3.js";import{C as P}from"./crosshair-aZUJrczJ.js";import{M as T}from"./minus-CCzv6She.js";import{C as U}from"./chevron-right-Dz1GeeRA.js";/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const y={name:"bomb",size:24,node:[["circle",{cx:"11",cy:"13",r:"9",key:"hd149"}],["path",{d:"M14.35 4.65 16.3 2.7a2.41 2.41 0 0 1 3.4 0l1.6 1.6a2.4 2.4 0 0 1 0 3.4l-1.95 1.95",key:"jp4j1b"}],["path",{d:"m22 2-1.5 1.5",key:"ay92ug"}]]};y.node;const E=a(y);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const g={name:"circle-slash",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["line",{x1:"9",x2:"15",y1:"15",y2:"9",key:"1dfufj"}]]};g.node;const W=a(g);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const u={name:"dices",size:24,node:[["rect",{width:"12",height:"12",x:"2",y:"10",rx:"2",ry:"2",key:"6agr2n"}],["path",{d:"m17.92 14 3.5-3.5a2.24 2.24 0 0 0 0-3l-5-4.92a2.24 2.24 0 0 0-3 0L10 6",key:"1o487t"}],["path",{d:"M6 18h.01",key:"uhywen"}],["path",{d:"M10 14h.01",key:"ssrbsk"}],["path",{d:"M15 6h.01",key:"cblpky"}],["path",{d:"M18 9h.01",key:"2061c0"}]]};u.node;const G=a(u);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const f={name:"flame",size:24,node:[["path",{d:"M12 3q1 4 4 6.5t3 5.5a1 1 0 0 1-14 0 5 5 0 0 1 1-3 1 1 0 0 0 5 0c0-2-1.5-3-1.5-5q0-2 2.5-4",key:"1slcih"}]]};f.node;const J=a(f);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const M={name:"heart-crack",size:24,node:[["path",{d:"M12.409 5.824c-.702.792-1.15 1.496-1.415 2.166l2.153 2.156a.5.5 0 0 1 0 .707l-2.293 2.293a.5.5 0 0 0 0 .707L12 15",key:"idzbju"}],["path",{d:"M13.508 20.313a2 2 0 0 1-3 .019L5 15c-1.5-1.5-3-3.2-3-5.5a5.5 5.5 0 0 1 9.591-3.677.6.6 0 0 0 .818.001A5.5 5.5 0 0 1 22 9.5c0 2.29-1.5 4-3 5.5z",key:"1su70f"}]]};M.node;const K=a(M);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const _={name:"move-right",size:24,node:[["path",{d:"M18 8L22 12L18 16",key:"1r0oui"}],["path",{d:"M2 12H22",key:"1m8cig"}]]};_.node;const Q=a(_);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const z={name:"pen-line",size:24,node:[["path",{d:"M13 21h8",key:"1jsn5i"}],["path",{d:"M21.174 6.812a1 1 0 0 0-3.986-3.987L3.842 16.174a2 2 0 0 0-.5.83l-1.321 4.352a.5.5 0 0 0 .623.622l4.353-1.32a2 2 0 0 0 .83-.497z",key:"1a8usu"}]],aliases:["edit-3"]};z.node;const V=a(z);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const w={name:"sticky-note",size:24,node:[["path",{d:"M21 9a2.4 2.4 0 0 0-.706-1.706l-3.588-3.588A2.4 2.4 0 0 0 15 3H5a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h14a2 2 0 0 0 2-2z",key:"1dfntj"}],["path",{d:"M15 3v5a1 1 0 0 0 1 1h5",key:"6s6qgf"}]]};w.node;const X=a(w);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const D={name:"wrench",size:24,node:[["path",{d:"M14.7 6.3a1 1 0 0 0 0 1.4l1.6 1.6a1 1 0 0 0 1.4 0l3.106-3.105c.32-.322.863-.22.983.218a6 6 0 0 1-8.259 7.057l-7.91 7.91a1 1 0 0 1-2.999-3l7.91-7.91a6 6 0 0 1 7.057-8.259c.438.12.54.662.219.984z",key:"1ngwbx"}]]};D.node;const Y=a(D),Z={hit:P,miss:W,critical:N,launch:I,impact:E,boarding:F,crew:K,system:Y,fight:B,initiative:G,move:Q,damage:J,heal:A,loss:q,capture:H,note:X,gm:V},ee=4;function ae(s){const c=s.slice(0,ee).map(({text:l})=>l),o=s.length-c.length;return[...c,...o>0?[`and ${o} more`]:[]].join("; ")}function ne({entry:s,actions:c=[]}){const[o,l]=S(!1),{text:h,kind:i,working:r,details:t,cause:L,secret:x}=s;if(i==="round")return e("li",{class:"log-round eyebrow",children:h});const b=i&&Z[i]||(t?O:T),m=c.filter(({when:n})=>n?.(s)??!0),$=!!(r||t||m.length),p=o?[]:t?.filter(({kind:n})=>n==="loss")??[],k=e(R,{children:[e(b,{size:14,"aria-hidden":"true"}),e("span",{class:"grow",dir:"auto",children:[h,x&&e("span",{class:"log-secret",children:" secret"})]}),(r||t)&&e(U,{class:"log-chevron",size:13,"aria-hidden":"true"})]});return e("li",{class:j("log-line",i&&`is-${i}`,L&&"caused"),children:[$?e("button",{type:"button",class:"log-words","aria-expanded":o,onClick:()=>l(!o),children:k}):e("p",{class:"log-words",children:k}),p.length>0&&e("p",{class:"log-fallen",dir:"auto",children:ae(p)}),o&&e("div",{class:"log-detail",children:[r&&e("p",{class:"working",children:r}),t&&e("ol",{children:t.map((n,d)=>e(ne,{entry:n,actions:c},d))}),m.map(({label:n,icon:d,run:v})=>e(C,{variant:"ghost",small:!0,icon:d,onClick:()=>v(s),children:n},n))]})]})}export{G as D,K as H,ne as L,V as P,X as S};
