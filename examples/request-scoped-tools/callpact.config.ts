import { defineConfig } from "callpact";
import { getInvoice, refundInvoice } from "./src/contracts.ts";

// The contracts need no user and no services, so CI can check them as they are.
export default defineConfig({ contracts: [getInvoice, refundInvoice] });
