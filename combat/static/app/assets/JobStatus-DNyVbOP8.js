import{c as r,z as l,b as f,a as n,p,g as t}from"./index-3DxUKpzY.js";import{u as y}from"./index-Bcjxo4Ug.js";/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const o={name:"fast-forward",size:24,node:[["path",{d:"M12 6a2 2 0 0 1 3.414-1.414l6 6a2 2 0 0 1 0 2.828l-6 6A2 2 0 0 1 12 18z",key:"b19h5q"}],["path",{d:"M2 6a2 2 0 0 1 3.414-1.414l6 6a2 2 0 0 1 0 2.828l-6 6A2 2 0 0 1 2 18z",key:"h7h5ge"}]]};o.node;const w=r(o);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const u={name:"percent",size:24,node:[["line",{x1:"19",x2:"5",y1:"5",y2:"19",key:"1x9vlm"}],["circle",{cx:"6.5",cy:"6.5",r:"2.5",key:"4mh3h7"}],["circle",{cx:"17.5",cy:"17.5",r:"2.5",key:"1mdrzq"}]]};u.node;const x=r(u),c=new WeakMap;function b(e){const s=l(void 0);return c.set(e,s),e.listen(a=>{a.type==="jobs"&&(s.value=a.jobs)}),f(e.read("jobs")).then(a=>{s.value??=a}),s}function h(e){const{live:s,gm:a,view:i}=y();if(!(!a||!i.fights[e]?.background))return(c.get(s)??b(s)).value?.find(d=>d.fight===e)}function g(e){return e?.status==="queued"||e?.status==="running"}function m({job:e}){return n("span",{class:"job-progress number",role:"status",children:[n("span",{class:"spinner"}),e.status==="queued"?"Waiting for a worker":`${p(e.rounds,"round")} played`]})}function z({fight:e}){const s=h(e);return s?n("div",{class:"job-status",children:[g(s)&&n(m,{job:s}),s.status==="ready"&&n(t,{tone:"secret",children:"Result ready"}),s.status==="failed"&&n(t,{tone:"danger",children:"Failed"})]}):null}export{w as F,m as J,x as P,z as a,g as i,h as u};
