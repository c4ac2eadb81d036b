"""What HTML elements mean for prose, whether in a page or in Markdown."""

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
BOLD = frozenset({"b", "strong", "dt", "summary"})
NOT_PROSE = frozenset(
    {"script", "style", "pre", "template", "noscript", "svg", "title", "nav", "select", "textarea", "iframe"}
    | {"del", "s", "strike"}
)
BLOCKS = (
    HEADINGS
    | {"address", "article", "aside", "blockquote", "body", "center", "details", "div", "fieldset", "figure"}
    | {"caption", "figcaption", "footer", "form", "header", "hr", "legend", "main", "p", "section", "summary"}
    | {"dd", "dl", "dt", "li", "menu", "ol", "ul", "table", "td", "th", "tr", "button", "nav", "pre"}
)
