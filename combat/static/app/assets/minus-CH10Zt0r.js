import{c as n}from"./index-3DxUKpzY.js";/**
 * @license lucide-preact v1.74.0 - ISC
 *
 * This source code is licensed under the ISC license.
 * See the LICENSE file in the root directory of this source tree.
 */const e={name:"minus",size:24,node:[["path",{d:"M5 12h14",key:"1ays0h"}]]};e.node;const a=n(e);export{a as M};
