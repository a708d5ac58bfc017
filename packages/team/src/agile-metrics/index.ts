import { defineServer } from '@tutti/core';
import { getSprint, getTimesheet } from './calls.ts';
import { migrations } from './migrations.ts';
import { countDelivery, followSprint, followStory, followTask } from './reactions.ts';
import { calculateCycleTime } from './tools/calculate-cycle-time.ts';
import { calculateVelocity } from './tools/calculate-velocity.ts';
import { correlateFactors } from './tools/correlate-factors.ts';
import { forecastCompletion } from './tools/forecast-completion.ts';
import { predictRisk } from './tools/predict-risk.ts';
import { generateBurndown, generateCumulativeFlow } from './tools/sprint-charts.ts';

export const agileMetrics = defineServer({
  name: 'agile-metrics',
  description: "Velocity, burndown, cycle time, forecasts and risk, worked out from the board's history.",
  group: 'team',
  transactional: true,
  migrations,
  reactions: [followSprint, followStory, followTask, countDelivery],
  calls: [getSprint, getTimesheet],
  tools: [
    calculateVelocity,
    generateBurndown,
    generateCumulativeFlow,
    calculateCycleTime,
    forecastCompletion,
    predictRisk,
    correlateFactors,
  ],
});
