// The highlighter overflows the stack on a long answer, such as a page of 1,000 tours.
window.SwaggerUIBundle({ url: "openapi.json", dom_id: "#reference", validatorUrl: null, syntaxHighlight: false });
