function a(t){const e=/^(false|0)$/i.test(t.get("spectator")??"false")?void 0:!0;return{player:t.get("player"),spectator:e}}export{a as v};
