// Draws each element with a data-chart attribute. The server writes the points and the text of each hover.
"use strict";

(() => {
  const STEPS = {
    seconds: [[86400, "d"], [3600, "h"], [60, "m"], [1, "s"]],
    bytes: [[1e12, " TB"], [1e9, " GB"], [1e6, " MB"], [1e3, " KB"], [1, " B"]],
    percent: [[1, "%"]],
    plain: [[1e12, "T"], [1e9, "B"], [1e6, "M"], [1e4, "K", 1e3], [1, ""]],
  };
  const CLOCK_STEPS = [0.001, 0.01, 0.1, 0.5, 1, 5, 15, 30, 60, 300, 900, 1800, 3600, 7200, 10800, 21600, 43200]
    .concat([1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000, 50000].map((days) => days * 86400));
  const plots = new Map();

  function tickLabels(unit, ticks) {
    const steps = STEPS[unit] ?? STEPS.plain;
    const largest = Math.max(...ticks.map(Math.abs));
    const reach = unit === "seconds" ? Math.abs(ticks[1] - ticks[0]) : largest;
    const [from, suffix, size = from] = steps.find(([step]) => reach >= step) ?? steps.at(-1);
    return ticks.map((tick) => (tick / size).toLocaleString("en-US", { maximumSignificantDigits: 10 }) + suffix);
  }

  function timeLabels(zone, ticks, step) {
    const day = { month: "short", day: "numeric" };
    const hour = { hour: "2-digit", minute: "2-digit", hourCycle: "h23", second: step < 60 ? "2-digit" : undefined };
    const write = (tick, parts) => uPlot.tzDate(new Date(tick * 1000), zone).toLocaleString("en-GB", parts);
    return ticks.map((tick) => write(tick, step >= 86400 ? day : step >= 21600 ? { ...day, ...hour } : hour));
  }

  // A canvas cannot read the style sheet's tokens, so each is resolved through the element.
  function palette(element) {
    const names = ["accent", "muted", "line", "surface", "fail", "warn-mark"];
    const colours = Object.fromEntries(names.map((name) => {
      element.style.color = `var(--${name})`;
      return [name, getComputedStyle(element).color];
    }));
    element.style.color = "";
    return { ...colours, warn: colours["warn-mark"], band: colours.accent.replace("rgb(", "rgba(").replace(")", ", 0.14)") };
  }

  function valueRange(chart, low, high) {
    const limits = chart.limits.map((limit) => limit.value);
    const [min, max] = [Math.min(low, ...limits), Math.max(high, ...limits)];
    // A share at or near 100% is not given room above that.
    if (min === max && max <= 100 && (max === 100 || (chart.unit === "percent" && max > 85))) return [min - 5, 100.6];
    const margin = (max - min || Math.abs(max) || 1) * 0.12;
    // No tick is drawn below zero for what is never negative.
    return [min >= 0 ? Math.max(min - margin, -margin / 4) : min - margin, max + margin];
  }

  function drawLimits(plot, chart, colours) {
    const { ctx, bbox } = plot;
    ctx.save();
    ctx.lineWidth = uPlot.pxRatio;
    ctx.setLineDash([5 * uPlot.pxRatio, 4 * uPlot.pxRatio]);
    for (const limit of chart.limits) {
      const y = Math.round(plot.valToPos(limit.value, "y", true)) + 0.5;
      ctx.strokeStyle = colours[limit.outcome];
      ctx.stroke(new Path2D(`M${bbox.left} ${y}h${bbox.width}`));
    }
    ctx.restore();
  }

  // A diamond for a failure and a triangle for a warning, so that colour is not all that tells them apart.
  function drawMarks(plot, chart, colours) {
    const { ctx } = plot;
    const r = 5.5 * uPlot.pxRatio;
    ctx.save();
    ctx.lineWidth = uPlot.pxRatio;
    const shapes = { fail: `m0 ${-r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z`, warn: `m0 ${-r}l${r} ${1.8 * r}h${-2 * r}z` };
    for (const point of chart.points.filter((each) => shapes[each.outcome])) {
      const [x, y] = [plot.valToPos(point.at, "x", true), plot.valToPos(point.value, "y", true)];
      const shape = new Path2D(`M${x} ${y}${shapes[point.outcome]}`);
      ctx.fillStyle = colours[point.outcome];
      ctx.strokeStyle = colours.surface;
      ctx.fill(shape);
      ctx.stroke(shape);
    }
    ctx.restore();
  }

  function showTip(plot, chart, tip) {
    const point = chart.points[plot.cursor.idx];
    tip.hidden = !point;
    if (!point) return;
    tip.textContent = point.hover;
    const x = plot.over.offsetLeft + plot.valToPos(point.at, "x");
    tip.style.left = `${Math.max(0, x > plot.width / 2 ? x - tip.offsetWidth - 12 : x + 12)}px`;
  }

  function draw(element) {
    const chart = JSON.parse(element.dataset.chart);
    const colours = palette(element);
    const tip = Object.assign(document.createElement("div"), { className: "chart-tip", hidden: true, role: "status" });
    const axis = { stroke: colours.muted, font: `11px ${getComputedStyle(element).fontFamily}`, ticks: { show: false } };
    const hidden = { width: 0, stroke: "transparent", points: { show: false } };
    const column = (key) => chart.points.map((point) => point[key] ?? null);
    // A band that is judged on one side only is shaded from that side to the values.
    const edge = (side, other, pick) =>
      chart.points.map((point) => point[side] ?? (point[other] == null ? null : pick(point.value, point[other])));
    plots.get(element)?.destroy();
    element.replaceChildren(tip);
    plots.set(element, new uPlot({
      width: element.clientWidth,
      height: element.clientHeight,
      padding: [8, 20, 0, 0],
      tzDate: (seconds) => uPlot.tzDate(new Date(seconds * 1000), chart.zone),
      legend: { show: false },
      cursor: { y: false, drag: { x: false }, points: { size: (_, series) => (series === 4 ? 7 : 0) } },
      scales: {
        x: { range: (_, first, last) => (first === last || chart.points.length < 2 ? [first - 3600, first + 3600] : [first, last]) },
        y: { range: (_, low, high) => valueRange(chart, low, high) },
      },
      axes: [
        { ...axis, size: 26, space: 90, grid: { show: false }, values: (_, ticks, _axis, _space, step) => timeLabels(chart.zone, ticks, step) },
        {
          ...axis,
          space: 32,
          incrs: chart.unit === "seconds" ? CLOCK_STEPS : undefined,
          size: (_, labels) => 14 + 6.5 * Math.max(4, ...(labels ?? []).map((label) => label.length)),
          grid: { stroke: colours.line, width: 1 },
          values: (_, ticks) => tickLabels(chart.unit, ticks),
        },
      ],
      series: [
        {},
        hidden,
        hidden,
        { stroke: colours.muted, width: 1, dash: [2, 3], points: { show: false } },
        { stroke: colours.accent, width: 1.75, points: { show: chart.points.length < 16, size: 5, fill: colours.accent } },
      ],
      bands: [{ series: [1, 2], fill: colours.band }],
      hooks: {
        drawAxes: [(plot) => drawLimits(plot, chart, colours)],
        draw: [(plot) => drawMarks(plot, chart, colours)],
        setCursor: [(plot) => showTip(plot, chart, tip)],
      },
    }, [column("at"), edge("max", "min", Math.max), edge("min", "max", Math.min), column("baseline"), column("value")], element));
  }

  const sizes = new ResizeObserver((entries) => entries.forEach(({ target }) => {
    if (target.isConnected) {
      draw(target);
    } else {
      plots.get(target)?.destroy();
      plots.delete(target);
      sizes.unobserve(target);
    }
  }));
  const drawAll = () => [...plots.keys()].forEach(draw);

  htmx.onLoad((loaded) => loaded.querySelectorAll("[data-chart]").forEach((element) => sizes.observe(element)));
  document.addEventListener("assay:theme", drawAll);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawAll);

  // The arrow keys walk a focused chart's points.
  document.addEventListener("keydown", (event) => {
    const plot = plots.get(event.target);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!plot || !step) return;
    event.preventDefault();
    const times = plot.data[0];
    const index = Math.min(times.length - 1, Math.max(0, (plot.cursor.idx ?? times.length) + step));
    plot.setCursor({ left: plot.valToPos(times[index], "x"), top: 10 });
  });
  document.addEventListener("focusout", ({ target }) => plots.get(target)?.setCursor({ left: -10, top: -10 }));
})();
