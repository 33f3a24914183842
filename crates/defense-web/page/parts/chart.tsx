/** A line chart, with the same numbers as a table for those who cannot see it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import UPlot from "uplot";
import { type Amount, type Style, write } from "../figures.js";
import { Table } from "./table.js";

export interface Line {
  name: string;
  /** One for each of the chart's `xs`. A missing one is a gap. */
  values: Amount[];
  /** The name of a colour in the style sheet, if not the next in turn. */
  colour?: string;
  /** So that a line which it may lie on still shows. */
  isDashed?: boolean;
}

interface Props {
  title: string;
  xLabel: string;
  xs: number[];
  /** What to write for each x, if they are the places of names. */
  xNames?: string[];
  lines: Line[];
  style: Style;
  /** Where the player is. */
  mark?: number;
}

const COLOURS = 8;
const DASHES = [[], [9, 5], [2, 4]];
const HEIGHT = 280;
/** The steps between the ticks of an axis. */
const STEPS = [0.001, 0.01, 0.1, 1, 10, 100, 1000].flatMap((power) => [power, 2 * power, 5 * power]);
const darkness = matchMedia("(prefers-color-scheme: dark)");

export function Chart(props: Props) {
  const { title, xLabel, xs, xNames, lines, style } = props;
  const [isTabled, setTabled] = useState(false);
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <div class="chart" role="img" aria-label={`${title}. A table of it follows.`} ref={usePlot(props)} />
      <details class="aside" onToggle={(event) => setTabled(event.currentTarget.open)}>
        <summary>As a table</summary>
        {isTabled && (
          <Table title={title} heads={[xLabel, ...lines.map((line) => line.name)]}>
            {xs.map((x, row) => (
              <tr key={x}>
                <th scope="row">{xNames?.[row] ?? x}</th>
                {lines.map((line, place) => (
                  <td key={place}>{write(line.values[row], style)}</td>
                ))}
              </tr>
            ))}
          </Table>
        )}
      </details>
    </figure>
  );
}

/** Draws into the element that is given the ref, and again when its data, width or colours change. */
function usePlot(props: Props) {
  const element = useRef<HTMLDivElement>(null);
  const drawn = JSON.stringify(props);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const chart: Props = JSON.parse(drawn);
    const plot = new UPlot(options(chart, box), [chart.xs, ...chart.lines.map((line) => line.values)], box);
    const resizing = new ResizeObserver(() => plot.setSize({ width: box.clientWidth, height: HEIGHT }));
    const recolour = () => plot.redraw();
    resizing.observe(box);
    darkness.addEventListener("change", recolour);
    return () => {
      resizing.disconnect();
      darkness.removeEventListener("change", recolour);
      plot.destroy();
    };
  }, [drawn]);
  return element;
}

function options({ xLabel, xNames, lines, style, mark }: Props, box: HTMLElement): UPlot.Options {
  const colour = (name: string) => () => getComputedStyle(box).getPropertyValue(`--${name}`);
  const font = "12px system-ui, sans-serif";
  const axis: UPlot.Axis = {
    font,
    labelFont: font,
    stroke: colour("faint"),
    grid: { stroke: colour("rule"), width: 1 },
    ticks: { show: false },
  };
  const xName = (x: number) => xNames?.[x] ?? String(x);
  const yName = (y: number, step: number) => write(y, { ...style, decimals: decimalsOf(step, style) });
  return {
    width: box.clientWidth,
    height: HEIGHT,
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: { time: false },
      y: {
        range: (_, least, most) => UPlot.rangeNum(Math.min(least, 0), Math.max(most || 0, leastTop(style)), 0.05, true),
      },
    },
    axes: [
      {
        ...axis,
        label: xLabel,
        size: 28,
        labelSize: 20,
        space: 40,
        incrs: STEPS.filter(Number.isInteger),
        values: (_, xs) => xs.map(xName),
      },
      { ...axis, size: 48, incrs: STEPS, values: (_, ys, __, ___, step) => ys.map((y) => yName(y, step)) },
    ],
    series: [
      { label: xLabel, value: (_, x) => (x == null ? "" : `${xLabel} ${xName(x)}:`) },
      ...lines.map<UPlot.Series>((line, place) => ({
        label: line.name,
        stroke: colour(line.colour ?? `line-${place % COLOURS}`),
        dash: DASHES[line.isDashed ? 1 : Math.floor(place / COLOURS)],
        width: 2.25,
        points: { show: xNames !== undefined, size: 6 },
        value: (_, y, __, hovered) => (hovered == null ? "" : write(y, style)),
      })),
    ],
    hooks: { ready: [followTouch], draw: [(plot) => mark !== undefined && drawMark(plot, mark, colour("faint")())] },
  };
}

/** The decimals that tell ticks that far apart from each other. */
function decimalsOf(step: number, { unit }: Style): number {
  return Math.max(0, -Math.floor(Math.log10(unit === "chance" ? step * 100 : step) + 1e-9));
}

/** The axis reaches ten of the last decimal shown, so what rounds to nothing is drawn flat. */
function leastTop({ decimals, unit }: Style): number {
  return 10 ** (1 - decimals - (unit === "chance" ? 2 : 0));
}

/** uPlot follows only a mouse. */
function followTouch(plot: UPlot): void {
  function follow({ pointerType, clientX }: PointerEvent): void {
    if (pointerType === "mouse") return;
    const { left, width } = plot.over.getBoundingClientRect();
    plot.setCursor({ left: Math.min(Math.max(clientX - left, 0), width), top: 0 });
  }
  plot.over.addEventListener("pointerdown", follow);
  plot.over.addEventListener("pointermove", follow);
}

function drawMark(plot: UPlot, x: number, colour: string): void {
  const { ctx, bbox } = plot;
  const [left, scale] = [plot.valToPos(x, "x", true), devicePixelRatio];
  ctx.save();
  Object.assign(ctx, {
    strokeStyle: colour,
    fillStyle: colour,
    lineWidth: scale,
    textAlign: "center",
    textBaseline: "bottom",
  });
  ctx.setLineDash([4 * scale, 4 * scale]);
  ctx.stroke(new Path2D(`M${left} ${bbox.top}v${bbox.height}`));
  ctx.fillText("you", left, bbox.top - 2 * scale);
  ctx.restore();
}
