import { load } from "dcss-defense";

const defense = await load();
const character = {
  str: 20,
  dex: 15,
  skills: { armour: 10, dodging: 10, shields: 10 },
  equipment: ["plate armour", "kite shield"],
};
for (const ruleset of ["0.13", "0.34"]) {
  const { ac, ev, sh } = defense.calc({ ruleset, character });
  console.log(`${ruleset}: AC ${ac}, EV ${ev}, SH ${sh}`);
}
