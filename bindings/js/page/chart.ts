function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

const figure = (number: number, digits: number): string =>
  number.toLocaleString("en", { maximumSignificantDigits: digits });

/** A bar for each rate, with its ratio to the last. */
export function chart(title: string, unit: string, rates: Record<string, number>): HTMLElement {
  const values = Object.values(rates);
  const lines = Object.entries(rates).map(([name, rate]) => {
    const bar = make("div", `bar ${name}`);
    bar.style.width = `${(100 * rate) / Math.max(...values)}%`;
    const ratio = make("small", "", `${figure(rate / values[values.length - 1], 2)}×`);
    return make("div", "line", make("span", "", name), bar, make("span", "", figure(rate, 3)), ratio);
  });
  return make("div", "", make("h3", "", title, make("small", "", ` ${unit}`)), ...lines);
}
