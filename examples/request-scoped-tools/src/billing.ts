/** Who is asking. It comes from your own authentication, never from the model. */
export interface Session {
  userId: string;
  tenantId: string;
  roles: readonly string[];
}

export interface Invoice {
  id: string;
  tenantId: string;
  totalCents: number;
  refundedCents: number;
  internalNote: string;
}

export interface Billing {
  findInvoice(id: string): Promise<Invoice | undefined>;
  /** Resolves to the refund's id. */
  refund(request: { invoiceId: string; amountCents: number; byUserId: string }): Promise<string>;
}
