interface SignedRequest {
  method: string;
  protocol: string;
  hostname: string;
  port?: number;
  path: string;
  headers: Record<string, string>;
  body?: BodyInit;
}

/** The SDK's default handler supports only HTTP/2, which most gateways and local servers do not. */
export const fetchHandler = {
  async handle(request: SignedRequest, options: { abortSignal?: AbortSignal } = {}): Promise<object> {
    const { method, protocol, hostname, port, path, headers, body } = request;
    const url = `${protocol}//${hostname}${port ? `:${port}` : ""}${path}`;
    const reply = await fetch(url, {
      method,
      headers,
      body,
      signal: options.abortSignal,
      redirect: "manual",
    });
    return {
      response: {
        statusCode: reply.status,
        headers: Object.fromEntries(reply.headers),
        body: new Uint8Array(await reply.arrayBuffer()),
      },
    };
  },
};
