import { make, words } from "./dom.js";
import type { Phrase } from "./words.js";

const figure = (number: number, digits: number): string =>
  number.toLocaleString("en", { maximumSignificantDigits: digits });

/** A bar for each rate, with its ratio to the last. */
export function chart(title: Phrase, unit: Phrase, rates: Record<string, number>): HTMLElement {
  const values = Object.values(rates);
  const lines = Object.entries(rates).map(([name, rate]) => {
    const bar = make("div", `bar ${name}`);
    bar.style.width = `${(100 * rate) / Math.max(...values)}%`;
    const ratio = make("small", "", `${figure(rate / values[values.length - 1], 2)}×`);
    return make("div", "line", make("span", "", name), bar, make("span", "", figure(rate, 3)), ratio);
  });
  return make(
    "div",
    "chart",
    make("h3", "", words("span", "", title), " ", words("small", "", unit)),
    ...lines,
  );
}
