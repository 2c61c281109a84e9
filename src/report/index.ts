export { renderHtml, renderSummary } from './plain.js';
