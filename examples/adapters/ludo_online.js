// Ludo as phone apps play it, with its adapter. Unlike classic.js, it remembers something: the run of sixes.
//
//   pegproof conform ludo-online -- node examples/adapters/ludo_online.js

"use strict";

const COLOURS = ["red", "green", "yellow", "blue"];
const YARD = -1;
const TRACK = 52;
const LAST_ON_TRACK = 50;
const CENTRE = 56;

const square = (colour, place) => (place === YARD || place > LAST_ON_TRACK ? null : (place + 13 * COLOURS.indexOf(colour)) % TRACK);
const isSafe = (at) => at % 13 === 0 || at % 13 === 8;

function endRoll({ turn, sixes }, pegs, roll, again) {
  const playing = COLOURS.filter((colour) => pegs[colour]?.some((place) => place !== CENTRE));
  if (playing.length < 2) return { pegs, turn: null, sixes: 0 };
  if (again && playing.includes(turn)) return { pegs, turn, sixes: roll === 6 ? sixes + 1 : 0 };
  const next = playing.find((colour) => COLOURS.indexOf(colour) > COLOURS.indexOf(turn)) ?? playing[0];
  return { pegs, turn: next, sixes: 0 };
}

function moved(game, peg, to, roll) {
  const landing = square(game.turn, to);
  const pegs = {};
  let captures = false;
  for (const [colour, places] of Object.entries(game.pegs)) {
    pegs[colour] = [...places];
    if (colour === game.turn || landing === null || isSafe(landing)) continue;
    const there = places.filter((place) => square(colour, place) === landing);
    if (there.length !== 1) continue;
    pegs[colour][places.indexOf(there[0])] = YARD;
    captures = true;
  }
  pegs[game.turn][peg] = to;
  return endRoll(game, pegs, roll, roll === 6 || captures || to === CENTRE);
}

function nextGames(game, roll) {
  if (roll === 6 && game.sixes === 2) return [endRoll(game, game.pegs, roll, false)];
  const games = game.pegs[game.turn].flatMap((from, peg) => {
    if (from === YARD) return roll === 6 ? [moved(game, peg, 0, roll)] : [];
    return from + roll <= CENTRE ? [moved(game, peg, from + roll, roll)] : [];
  });
  return games.length ? games : [endRoll(game, game.pegs, roll, roll === 6)];
}

let game;
let outcomes;

function answer(request) {
  switch (request.op) {
    case "opening":
      game = { pegs: Object.fromEntries(request.colours.map((colour) => [colour, Array(4).fill(YARD)])), turn: request.colours[0], sixes: 0 };
      return { ok: true, pegs: game.pegs, turn: game.turn };
    case "set":
      game = { pegs: request.pegs, turn: request.turn, sixes: 0 };
      return { ok: true };
    case "roll":
      outcomes = nextGames(game, request.roll);
      return { outcomes: outcomes.map(({ pegs, turn }) => ({ pegs, turn })) };
    case "choose":
      game = outcomes[request.index];
      return { ok: true };
    default:
      throw new Error(`unknown request: ${request.op}`);
  }
}

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => console.log(JSON.stringify(answer(JSON.parse(line)))));
