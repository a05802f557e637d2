import { type CredentialRow, generateText, HEX, PASSWORD, TOKEN, WORD } from "./measure.ts";

// The rules were developed against this table.

const cross = (templates: (string | object)[], secrets: string[]) =>
  templates.flatMap((template) => secrets.map((secret): CredentialRow => [template, secret]));

export const credentials: CredentialRow[] = [
  ...cross(
    [
      "smtp:\n  password: §\n  port: 25", "password: '§'", "password: |\n  §\nuser: ada", "export MAIL_PASSWORD=§", 'MAIL_PASS="§"',
      "[client]\npassword = §\n", "spring.datasource.password=§", 'password = "§"', 'const dbPassword: string = "§";',
      "'password' => '§',", 'password := "§"', 'os.environ["DB_PASSWORD"] = "§"', 'Sent {"user": "ada", "password": "§"} twice',
      'log: {\\"password\\":\\"§\\"}', "Host=db;Username=app;Password=§;Pooling=true", "Driver={x};Uid=app;Pwd={§};",
      "host=db user=app password=§ dbname=shop", "jdbc:mysql://db/shop?user=app&password=§&ssl=true", "<password>§</password>",
      '<wsse:Password Type="text">§</wsse:Password>', "<password><![CDATA[§]]></password>", '<add key="SmtpPassword" value="§" />',
      '<property name="db.password">§</property>', '<login user="ada" password="§"/>', "- name: DB_PASSWORD\n  value: §",
      '--x\r\nContent-Disposition: form-data; name="passwd"\r\n\r\n§\r\n--x--', "redis://:§@cache:6379/0", "amqps://app:§@mq.test",
      "smtp://ada@corp.test:§@mail.test:587", "root:§@tcp(127.0.0.1:3306)/shop", "curl -sS https://a.test \\\n  --user 'ada:§'",
      "mysqldump -u root -p§ shop", "sshpass -p § ssh -p 2222 host", "docker login -u ada -p § registry.test", "redis-cli -a § ping",
      "sqlcmd -S db -U sa -P '§'", "wget --http-password=§ https://a.test", "tool --password § --verbose",
      "CREATE USER ada IDENTIFIED BY '§';", "ALTER ROLE ada WITH PASSWORD '§';", "**Password:** §", 'My password is "§", thanks',
      { pwd: "§" }, { passcode: "§" }, { confirmPassword: "§" }, { password2: "§" }, { smtp_pass: "§" }, { user: "ada", pass: "§" },
      { passwords: ["§"] }, { password: { current: "§" } }, { argv: ["psql", "--password", "§"] },
      { Parameters: [{ ParameterKey: "DBPassword", ParameterValue: "§" }] },
    ],
    [PASSWORD, WORD],
  ),
  ...cross(
    [
      "SEARCH_ADMIN_KEY: §", "bot_token = §", "API key: §", "The access token is §.", "X-Vault-Token: §", "Ocp-Apim-Subscription-Key: §",
      "Authorization: §", "Proxy-Authorization: Basic §", "Set-Cookie: sid=§; HttpOnly", "curl -b 'sid=§' https://a.test",
      "curl https://a.test -u §:", 'xhr.setRequestHeader("X-Api-Key", "§")', "<SessionToken>§</SessionToken>", "https://§@git.test/a.git",
      "https://§:x-oauth-basic@git.test/a.git", "https://a.test/f?sv=1&sig=§", "https://a.test/f?X-Amz-Signature=§&x=1",
      "https://a.test/f?Signature=§", "https://a.test/#access_token=§", "https://a.test/cart;jsessionid=§", "deploy --token §",
      "//registry.test/:_authToken=§", "ENV SERVICE_TOKEN §",
      { token: "§" }, { slackBotToken: "§" }, { authorization_token: "§" }, { stripe_key: "§" }, { secret: "§" }, { API_KEY_BACKUP: "§" },
      { apiKeys: { search: "§" } }, { credentials: { key: "§" } }, { rawHeaders: ["Accept", "*/*", "X-Auth-Token", "§"] },
      { headers: [["authorization", "Token §"]] }, { headers: ["X-Api-Key: §"] }, { form: [["client_secret", "§"]] },
      { env: [{ name: "CI_JOB_TOKEN", value: "§" }] },
    ],
    [TOKEN, HEX],
  ),
  ...cross(["DB_PASSWORD=§", "postgres://app:§@db/shop", { password: "§" }], ["p$ss#w/rd?9z", "p@ss:w0rd%zz", "[k9#fq2Lw]", "{k9fq2Lw7}", "<k9fq2Lw7>", "rockymaxxx", "$uperman99", "wait4it..."]),
  ["machine git.test login ada password §", PASSWORD],
  ["my password is §.", PASSWORD],
  ["password: §\n", "purple monkey dishwasher"],
  [{ reset_password: "§" }, PASSWORD],
  ...[
    ["ek", "_", HEX], ["1/", "/0g", generateText(60)], [generateText(52), "JQQ", "J99", generateText(26)], ["x1y8", "Q~", generateText(34)],
    ["dop", "_v1_", HEX, HEX], ["dckr", "_pat_", TOKEN], ["hvs", ".", TOKEN], ["ntn", "_", generateText(46)], ["dapi", HEX],
    ["712345678", ":AA", generateText(33)], ["ATA", "TT3", generateText(80)],
  ].map((parts): CredentialRow => ["Try § now", parts.join("")]),
];

export const ordinaryValues: (string | object)[] = [
  "sk-learn-pipelines-in-depth-chapter-12", "FOREIGN_KEY=account_id2", "MAX_TOKENS=4096", "PWD=/home/ada", "Password: required",
  "Enter your password: then press Return", "password: The password of the account.", "def login(user: str, password: str) -> None:",
  "interface Login { password: string; apiKey?: string }", "client = Client(api_key=api_key, password=pw)", 'password = input("Password: ")',
  'api_key = os.getenv("API_KEY")', "apiKey: process.env.OPENAI_API_KEY,", "password = request.form['password']", "if password == expected:",
  "token = tokenizer.encode(text)[0]", "password: ${DB_PASSWORD}", "token: ${{ secrets.GITHUB_TOKEN }}", "password: '{{ vault_password }}'",
  "API_KEY=your-api-key-here", "api_key=sk-xxxxxxxx", "password=********", "TOKEN=$(cat token.txt)", "postgres://app:${PGPASS}@db/shop",
  "https://a.test:8443/users/ada@corp.test", "https://a.test/@ada", "ssh://git@git.test:22/a/b.git", "git@git.test:a/b.git",
  "mailto:ada99@corp.test", "node:26@sha256:" + HEX + HEX, "https://a.test/?key=blue&sort=asc", `https://a.test/?page_token=${TOKEN}`,
  "mkdir -p build && mysql -u root -p shop", "docker run -p 8080:80 -u app:app image", "ssh -p 2222 host", "git push -u origin main:main",
  "Use --password to set it", "tool --password-file /run/secret", "The key is under the mat", "The password is incorrect.",
  "Reset your password at https://a.test/reset", "Passenger: Ada2 Lovelace", "author: ada1815", "compass=north2east", "Prior authorization: PA-2024-0012345678",
  `commit ${HEX}`, `cache key: ${HEX}`, "Your boarding pass: BP12345X", "<key>CFBundleName</key><string>App2Go</string>", "Cookie: chocolate chip",
  { change_password: "never" }, { pwd: "/home/ada" }, { pass: "first" }, { token: "USDC" }, { token: `0x${HEX}12345678` }, { max_tokens: "4096" },
  { next_token: TOKEN }, { issue_key: "PROJ-1234" }, { key: HEX }, { s3_key: "reports/2024/q1.pdf" }, { public_key: TOKEN }, { api_key_id: TOKEN },
  { signature: TOKEN }, { session_id: HEX }, { secret_name: "prod/db1" }, { password_policy: "min12chars" }, { token_type: "Bearer" },
  { eos_token: "<|end_1|>" }, { hotkey: "Ctrl+F12" }, { required: ["password", "address1"] }, { headers: ["Password", "Email"] },
  { headers: [{ key: "due_date", title: "Due" }] }, { headers: { "x-ratelimit-remaining-tokens": "2900" } },
  { password: { type: "string", description: "At least 8 characters" } }, { auth: { user: "ada1815", method: "oauth2" } },
];
