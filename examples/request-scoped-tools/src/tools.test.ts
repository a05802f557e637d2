import type { Approver } from "callpact/runtime";
import { expect, it, vi } from "vitest";
import type { Session } from "./billing.ts";
import { createBillingTools } from "./tools.ts";

const invoices = [
  { id: "inv_1", tenantId: "north", totalCents: 50_000, refundedCents: 0, internalNote: "Slow payer" },
  { id: "inv_2", tenantId: "south", totalCents: 900, refundedCents: 0, internalNote: "" },
];

function createTestContext(overrides: Partial<Session> = {}, approver?: Approver) {
  const billing = {
    findInvoice: async (id: string) => invoices.find((invoice) => invoice.id === id),
    refund: vi.fn(async () => "ref_1"),
  };
  const session = { userId: "user_1", tenantId: "north", roles: ["billing"], ...overrides };
  const tools = createBillingTools(session, billing, approver);
  return { billing, call: (name: string, args: object) => tools.call(name, JSON.stringify(args)) };
}

it("shows an invoice without its internal fields", async () => {
  const invoice = await createTestContext().call("get_invoice", { invoiceId: "inv_1" });
  expect(invoice).toEqual({ id: "inv_1", totalCents: 50_000, refundedCents: 0 });
});

it.each(["inv_2", "inv_9"])("does not say whether %s belongs to another tenant", async (invoiceId) => {
  await expect(createTestContext().call("get_invoice", { invoiceId })).rejects.toMatchObject({
    modelMessage: "There is no such invoice.",
  });
});

it("refunds as the signed-in user", async () => {
  const { billing, call } = createTestContext();
  expect(await call("refund_invoice", { invoiceId: "inv_1", amountCents: 500 })).toEqual({
    refundId: "ref_1",
  });
  expect(billing.refund).toHaveBeenCalledWith({ invoiceId: "inv_1", amountCents: 500, byUserId: "user_1" });
});

it.each([
  ["without the role", { roles: [] }, {}, "may not issue refunds"],
  ["for another tenant", {}, { invoiceId: "inv_2" }, "no such invoice"],
  ["for a tenant that the model names", {}, { invoiceId: "inv_2", tenantId: "south" }, "Undeclared key"],
  ["of a large amount with no approver", {}, { amountCents: 20_000 }, "needs an approval"],
])("makes no refund %s", async (_, session, args, told) => {
  const { billing, call } = createTestContext(session);
  await expect(call("refund_invoice", { invoiceId: "inv_1", amountCents: 500, ...args })).rejects.toMatchObject({
    modelMessage: expect.stringContaining(told),
  });
  expect(billing.refund).not.toHaveBeenCalled();
});

it("still applies the handler's rules to an approved refund", async () => {
  const { call } = createTestContext({}, () => true);
  await expect(call("refund_invoice", { invoiceId: "inv_1", amountCents: 60_000 })).rejects.toMatchObject({
    modelMessage: "At most 50000 cents can be refunded.",
  });
});
