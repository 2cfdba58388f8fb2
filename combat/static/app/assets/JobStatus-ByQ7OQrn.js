import{c as r,z as d,b as f,e as p,a as t,p as h,g as n}from"./index-vEvaP7ni.js";import{u as y}from"./index-C5yizOaG.js";/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const o={name:"fast-forward",size:24,node:[["path",{d:"M12 6a2 2 0 0 1 3.414-1.414l6 6a2 2 0 0 1 0 2.828l-6 6A2 2 0 0 1 12 18z",key:"b19h5q"}],["path",{d:"M2 6a2 2 0 0 1 3.414-1.414l6 6a2 2 0 0 1 0 2.828l-6 6A2 2 0 0 1 2 18z",key:"h7h5ge"}]]};o.node;const x=r(o);/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const u={name:"percent",size:24,node:[["line",{x1:"19",x2:"5",y1:"5",y2:"19",key:"1x9vlm"}],["circle",{cx:"6.5",cy:"6.5",r:"2.5",key:"4mh3h7"}],["circle",{cx:"17.5",cy:"17.5",r:"2.5",key:"1mdrzq"}]]};u.node;const z=r(u),c=new WeakMap;function b(e){const a=d(void 0);return c.set(e,a),e.listen(s=>{s.type==="jobs"&&(a.value=s.jobs)}),f(p.get(e.path("jobs"))).then(s=>{a.value??=s}),a}function g(e){const{live:a,gm:s,view:i}=y();if(!(!s||!i.fights[e]?.background))return(c.get(a)??b(a)).value?.find(l=>l.fight===e)}function m(e){return e?.status==="queued"||e?.status==="running"}function k({job:e}){return t("span",{class:"job-progress number",role:"status",children:[t("span",{class:"spinner"}),e.status==="queued"?"Waiting for a worker":`${h(e.rounds,"round")} played`]})}function j({fight:e}){const a=g(e);return a?t("div",{class:"job-status",children:[m(a)&&t(k,{job:a}),a.status==="ready"&&t(n,{tone:"secret",children:"Result ready"}),a.status==="failed"&&t(n,{tone:"danger",children:"Failed"})]}):null}export{x as F,k as J,z as P,j as a,m as i,g as u};
