// Puts a report together from a result. Every format starts from here, so all give the same findings.
import { evenly } from '../result/evenly.js';
import type { Result } from '../result/result.js';
import { noted, paragraph, section, shortened, type Section, type Table } from './document.js';
import { counted, isExact } from './figures.js';
import { cautionsOf } from './findings/cautions.js';
import {
  assumedIn,
  compareAll,
  MARGIN_IN_WORDS,
  VERDICT_MEANINGS,
  VERDICTS,
  type Comparison,
} from './findings/compare.js';
import { differenceFindings } from './findings/differences.js';
import { KIND_LABELS, type Finding } from './findings/finding.js';
import { levelFinding } from './findings/levels.js';
import { blameChapter, solveChapter, weightsChapter } from './sections/analyses.js';
import { robustnessChapter, tournamentChapter } from './sections/contests.js';
import { encounterSection, methodInWords, overviewSection } from './sections/encounter.js';
import * as inputs from './sections/inputs.js';
import { figureByFigure, verdictLookUp } from './sections/tables.js';
import { studyOf, type Study } from './study.js';

export interface Report {
  study: Study;
  comparisons: Comparison[];
  title: string;
  /** How much was run. */
  scope: string;
  cautions: string[];
  findings: Finding[];
  analyses: Section[];
}

const MOST_SECTIONS = 200;

export function compose(result: Result): Report {
  const study = studyOf(result);
  const comparisons = compareAll(study);
  const chapters = [solveChapter, blameChapter, weightsChapter, tournamentChapter].map((chapter) => chapter(result));
  const robustness = robustnessChapter(result);
  const compared = new Set(comparisons.map(({ encounter }) => encounter));
  const isFlip = ({ kind }: Finding): boolean => kind === 'warning';
  const findings = [
    ...chapters.flatMap((chapter) => chapter.findings),
    ...robustness.findings.filter(isFlip),
    ...differenceFindings(study, comparisons),
    ...study.encounters.filter((one) => !compared.has(one)).flatMap((one) => levelFinding(study, one)),
    ...robustness.findings.filter((finding) => !isFlip(finding)),
  ];
  const { cells, seed } = result;
  const scope = [...(cells.length ? [counted(cells.length, 'cell'), methodInWords(cells)] : []), `seed “${seed}”`];
  const analyses = [...chapters, robustness].flatMap(({ sections }) => sections);
  const title = `${result.partial ? 'Partial: ' : ''}${result.title}`;
  return { study, comparisons, title, scope: scope.join(' · '), cautions: cautionsOf(study), findings, analyses };
}

/** What a result shows, the most remarkable first. */
export function findingsOf(result: Result): Finding[] {
  return compose(result).findings;
}

/** How many of the cells that rest on assumed values were measured again with them moved. */
function shiftsChecked(study: Study, comparisons: Comparison[]): string {
  const resting = comparisons.filter(({ cell, baseline }) => assumedIn(study, [cell, baseline]).length);
  const cells = [...new Set(resting.map(({ cell }) => cell))];
  const checked = study.result.partial ? 0 : cells.filter(({ shifts }) => shifts).length;
  return checked
    ? `Assumed values were moved by 2 in ${checked} of the ${counted(cells.length, 'compared cell')} resting on them.`
    : '';
}

/** How to read the findings, or nothing where every figure is exact and alone. */
export function smallPrint({ study, comparisons }: Report): string {
  const sampled = comparisons.filter(({ delta }) => !isExact(delta)).length;
  return [
    (!study.result.cells.length || study.result.cells.some(({ trials }) => trials)) && 'Brackets hold 95% intervals.',
    comparisons.length && `Differences are from ${study.variants[0]}.`,
    sampled && `Verdicts allow for ${counted(sampled, 'comparison')} (Holm).`,
    comparisons.length && '“Large” is over 5 points in a rate, or 10% in an amount.',
    shiftsChecked(study, comparisons),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The main figures in narrow tables, with about `most` rows among the encounters. */
export function briefTables({ study, comparisons, analyses }: Report, most: number): Table[] {
  const verdictOf = verdictLookUp(comparisons);
  const encounters = study.encounters.slice(0, most / 3);
  const share = Math.floor(most / encounters.length);
  const own = encounters.map((encounter) => {
    const { rows, telling } = encounter;
    const room = Math.max(1, Math.floor(share / study.variants.length));
    const metrics = telling.slice(0, Math.max(1, Math.min(6, Math.floor(room / rows.length))));
    const shown = evenly(rows, Math.max(2, room));
    const table = figureByFigure({ ...encounter, rows: shown }, metrics, verdictOf);
    return shown.length < rows.length
      ? noted(table, `${shown.length} of ${counted(rows.length, 'point')} are shown.`)
      : table;
  });
  const left = study.encounters.length - encounters.length;
  if (left) own.push(noted(own.pop() as Table, `The report has ${counted(left, 'more encounter')}.`));
  const analysed = analyses.flatMap(({ blocks }) => blocks.filter((block) => block.is === 'table'));
  return [...analysed.map((table) => shortened(table, most)), ...own];
}

function verdictsSection({ comparisons }: Report): Section[] {
  const rows = VERDICTS.map((one) => [{ text: KIND_LABELS[one], is: 'verdict' as const }, VERDICT_MEANINGS[one]]);
  const method =
    'Every variant plays the same trials, and differences are paired trial by trial. A sampled difference is real if ' +
    "it passes Holm's test at 5% among all the comparisons of this report. The intervals shown are not adjusted. ";
  const blocks = [...paragraph(method + MARGIN_IN_WORDS), { is: 'table' as const, head: [], rows }];
  return section('How to read the verdicts', comparisons.length ? blocks : []);
}

export function sectionsOf(report: Report): Section[] {
  const { study, comparisons, analyses } = report;
  const verdictOf = verdictLookUp(comparisons);
  const shown = study.encounters.slice(0, MOST_SECTIONS);
  const left = study.encounters.length - shown.length;
  return [
    ...analyses,
    ...overviewSection(study),
    ...shown.flatMap((encounter) => encounterSection(study, encounter, comparisons, verdictOf)),
    ...section('Other encounters', paragraph(left ? `${left} more are in result.json and the CSV.` : undefined)),
    ...inputs.expectationsSection(study),
    ...inputs.rulesSection(study),
    ...inputs.buildsSection(study),
    ...inputs.assumptionsSection(study),
    ...inputs.tracesSection(study),
    ...verdictsSection(report),
    ...inputs.reproduceSection(study),
  ];
}
