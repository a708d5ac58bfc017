import { Label, text } from '@tutti/core';
import { z } from 'zod';

// The arguments that clients, costs and statements have in common.

export const ClientName = Label.describe("The client's name, in any letter case, or its id.");
export const Address = text(500).describe('With a line break between its lines.');
export const TaxId = text(100).describe('Such as a VAT number.');
export const TaxPercent = z.number().min(0).max(100).multipleOf(0.001);
export const MarkupPercent = z.number().min(0).max(1_000).multipleOf(0.01);
export const PaymentDays = z.int().min(0).max(365);
