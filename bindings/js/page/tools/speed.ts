import { translated } from "../chinese/translate.js";
import { chart } from "../ui/chart.js";
import { button, card, make, words } from "../ui/dom.js";
import { Lane } from "../ui/lane.js";
import type { jobs } from "../worker/benchmark.js";
import { explanation } from "./result.js";
import type { Tool } from "./tool.js";

/** Set by build.mjs. */
declare const BENCHMARK_SOURCE: string;

const lane = new Lane<typeof jobs>(BENCHMARK_SOURCE);
const charts = make("div", "charts");

async function race(): Promise<void> {
  start.disabled = true;
  const working = words("p", "working", ["Timing…", "测速中…"]);
  charts.replaceChildren(working);
  try {
    for (let index = 0, row; (row = await lane.ask("time", index)); index++) {
      working.before(chart(translated(row.name), translated(row.unit), row.rates));
    }
  } catch (error) {
    working.before(explanation(error));
  }
  working.remove();
  start.disabled = false;
}

const start = button("onward", ["Run the benchmark", "开始测速"], () => void race());
const method = words("p", "note", [
  "Jadeseal and its sm-crypto drop-in take turns with other libraries for about ten seconds. Longer is faster, and ratios are to each chart's last bar. Best of five turns; 16 KiB a call for MB/s.",
  "Jadeseal 及其 sm-crypto 兼容接口（drop-in）与其他库轮流运行，约需十秒。条形越长越快，倍数以每张图的最后一条为基准。五轮取最佳；MB/s 按每次调用 16 KiB 计。",
]);

export const speed: Tool = {
  id: "speed",
  title: ["Speed", "测速"],
  element: make("div", "tool", card(["Speed in this browser", "本浏览器中的速度"], method, start, charts)),
};
