/** A made-up company's knowledge base: collection, title, text. */
export const CARDS = [
  [
    "Billing",
    "Refund policy for annual plans",
    "Annual plans are refunded in full within 30 days, and by the unused month after that.",
  ],
  [
    "Billing",
    "Changing the VAT number on an invoice",
    "Issued invoices cannot be edited. Credit the invoice, correct the account and issue it again.",
  ],
  [
    "Billing",
    "What happens when a payment fails",
    "We retry after 3, 5 and 7 days. The workspace turns read-only after the third failure.",
  ],
  [
    "Billing",
    "Discounts for schools and charities",
    "Registered schools and charities get 40% off any plan, renewed on proof each year.",
  ],
  [
    "Billing",
    "Rēķinu apmaksa ar pārskaitījumu",
    "Maksājuma mērķī norādiet rēķina numuru. Apmaksas termiņš ir 14 dienas.",
  ],
  [
    "Billing",
    "Előfizetés lemondása és visszatérítés",
    "Az előfizetés a számlázási időszak végén szűnik meg. Az adatokat 30 napig őrizzük.",
  ],
  [
    "Support",
    "Resetting two-factor authentication",
    "Confirm the request with a workspace owner, then reset it from the account page.",
  ],
  [
    "Support",
    "Response times by plan",
    "Standard is answered in one working day, Business in four hours, Enterprise in one hour.",
  ],
  [
    "Support",
    "Escalating a ticket to engineering",
    "Attach the request id, the time with its zone, and the steps that reproduce the fault.",
  ],
  [
    "Support",
    "Merging duplicate accounts",
    "Projects and comments move to the older account. The merge cannot be undone.",
  ],
  [
    "Support",
    "Exporting a workspace",
    "Owners can export everything as a ZIP of JSON and attachments. The link lasts 48 hours.",
  ],
  [
    "Support",
    "Supported browsers",
    "We support the last two versions of Chrome, Edge, Firefox and Safari.",
  ],
  [
    "Security",
    "Setting up single sign-on with SAML",
    "Upload the identity provider's metadata, verify the domain, and test before enforcing it.",
  ],
  [
    "Security",
    "Where customer data is stored",
    "Data stays in the region chosen at sign-up. Backups are kept in the same region for 35 days.",
  ],
  [
    "Security",
    "Reporting a lost laptop",
    "Report it at once, day or night. The device is wiped remotely and its sessions are ended.",
  ],
  [
    "Security",
    "Answering a data deletion request",
    "Log the request, verify who is asking, and confirm the deletion within 30 days.",
  ],
  [
    "Engineering",
    "On-call handover checklist",
    "Go through open incidents, silenced alerts and planned changes before passing the pager.",
  ],
  [
    "Engineering",
    "Rolling back a release",
    "Promote the previous build. Migrations stay in place, so each must suit both versions.",
  ],
  [
    "Engineering",
    "API rate limits",
    "Each key may make 600 requests a minute. A 429 carries Retry-After.",
  ],
  [
    "Engineering",
    "Restoring a database backup",
    "Restore into a new instance, compare row counts, and only then switch traffic over.",
  ],
  [
    "Engineering",
    "Writing an incident review",
    "State the impact, the timeline and what will change. Publish it within five working days.",
  ],
  [
    "Sales",
    "Extending a trial",
    "A trial can be extended once, by up to 14 days, without approval.",
  ],
  [
    "Sales",
    "Comparing Business and Enterprise",
    "Enterprise adds audit export, SCIM, a choice of region and a 99.95% uptime commitment.",
  ],
  [
    "Sales",
    "Handling a security questionnaire",
    "Start from the standard answers, and send anything new to the security team.",
  ],
  [
    "Workplace",
    "Claiming travel expenses",
    "Submit receipts within 30 days. Take the train for any trip under four hours.",
  ],
  [
    "Workplace",
    "Parental leave",
    "Every parent gets 16 weeks at full pay, to be taken in the child's first two years.",
  ],
  [
    "Workplace",
    "First week for new starters",
    "Day one is accounts and equipment. By Friday everyone has shadowed a support shift.",
  ],
  [
    "Workplace",
    "Darba laiks Rīgas birojā",
    "Birojs ir atvērts darbdienās no 8.00 līdz 19.00. Ārpus šī laika vajadzīga piekļuves karte.",
  ],
  [
    "Workplace",
    "Belépőkártya igénylése a győri irodába",
    "A belépőkártyát a recepción lehet átvenni az első munkanapon.",
  ],
] as const;

export const QUESTIONS = [
  "Can a customer pay one invoice in two currencies?",
  "Do we sign custom data processing agreements?",
  "How long are audit logs kept on the Business plan?",
  "Is there a sandbox account for partners?",
  "Who approves a refund above 5,000 euros?",
  "Can a workspace move to another region?",
  "Does SCIM remove guests as well as members?",
  "What is the largest attachment we accept?",
  "Vai rēķinu var saņemt latviešu valodā?",
  "Elérhető az ügyfélszolgálat hétvégén?",
];
