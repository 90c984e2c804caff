// A chart brings its own background: an image follows the system's theme, which a page may not.
const STYLE = `
text { font: 13px system-ui, sans-serif; fill: #1d1b22 }
.strong { font-weight: 700 } .card { fill: #fffdf8; stroke: #d9d3c7 }
.ours { fill: #c93a22; color: #c93a22 } .peer { fill: #b3ada2; color: #8c867b }
.range { stroke: #1d1b22; fill: none } .grid { stroke: #e6e0d4; fill: none }
@media (prefers-color-scheme: dark) {
  text { fill: #f4f0e8 } .card { fill: #221f29; stroke: #45404f }
  .ours { fill: #ff7a5c; color: #ff7a5c } .peer { fill: #736d80; color: #9892a6 }
  .range { stroke: #f4f0e8 } .grid { stroke: #38333f }
}`;

/** A whole SVG image around a chart. */
export function card(title: string, width: number, height: number, content: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>${title}</title>
<style>${STYLE}</style>
<rect class="card" x="0.5" y="0.5" width="${width - 1}" height="${height - 1}" rx="12"/>
${content}
</svg>
`;
}
