import { isAbsolute } from 'node:path';
import { ToolError } from '@tutti/wording';
import { readText, type WorkerContext } from '@tutti/workbench';
import { readReport } from './reports.ts';
import { calledFunctions } from './static.ts';

/** Never 100 while anything is uncovered. */
const percent = (part: number, whole: number) =>
  part >= whole ? 100 : Math.min(Math.round((part / whole) * 10_000) / 100, 99.99);

export function coverageOfReport({ reportPath }: { reportPath: string }, { files }: WorkerContext) {
  const real = files.file(reportPath, { field: 'reportPath' });
  const report = readReport(readText(real, reportPath, { limitMb: 100 }), reportPath);
  const sum = (key: 'lines' | 'coveredLines') => report.files.reduce((total, file) => total + file[key], 0);
  if (sum('lines') === 0)
    throw new ToolError('invalid_argument', `${reportPath} measures no lines. Did the tests run?`);
  return {
    method: report.format,
    coveragePercentage: percent(sum('coveredLines'), sum('lines')),
    files: report.files
      .map((each) => ({
        ...each,
        file: isAbsolute(each.file) ? files.shown(each.file) : each.file,
        coveragePercentage: percent(each.coveredLines, each.lines),
      }))
      .toSorted((a, b) => a.coveragePercentage - b.coveragePercentage),
  };
}

export function coverageByCalls({ sourceCode, testCode }: { sourceCode: string; testCode: string }) {
  const functions = calledFunctions(sourceCode, testCode);
  return {
    functions,
    coveragePercentage: percent(functions.filter(({ called }) => called).length, functions.length),
  };
}
