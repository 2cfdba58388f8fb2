const l=[["simple","Simple Combat"],["full","Full rules, by the computer"]];export{l as M};
