import { type Approver, createTool, SafeToolError, ToolSet } from "callpact/runtime";
import type { Billing, Invoice, Session } from "./billing.ts";
import { getInvoice, refundInvoice } from "./contracts.ts";

const APPROVAL_ABOVE_CENTS = 10_000;

/** Call it once a request. The handlers close over the session, so no call can act for anyone else. */
export function createBillingTools(session: Session, billing: Billing, approver?: Approver): ToolSet {
  async function ownInvoice(id: string): Promise<Invoice> {
    const invoice = await billing.findInvoice(id);
    // One answer for both cases, so that another tenant's ids cannot be probed.
    if (invoice?.tenantId !== session.tenantId) throw new SafeToolError("There is no such invoice.");
    return invoice;
  }

  const get = createTool(getInvoice, ({ invoiceId }) => ownInvoice(invoiceId));

  const refund = createTool(refundInvoice, {
    approval: {
      when: ({ amountCents }) => amountCents > APPROVAL_ABOVE_CENTS,
      reason: ({ invoiceId, amountCents }) => `Refund ${amountCents} cents of ${invoiceId}`,
    },
    async execute({ invoiceId, amountCents }) {
      if (!session.roles.includes("billing")) throw new SafeToolError("This user may not issue refunds.");
      const invoice = await ownInvoice(invoiceId);
      const left = invoice.totalCents - invoice.refundedCents;
      if (amountCents > left) throw new SafeToolError(`At most ${left} cents can be refunded.`);
      return { refundId: await billing.refund({ invoiceId, amountCents, byUserId: session.userId }) };
    },
  });

  return new ToolSet([get, refund], { approver });
}
