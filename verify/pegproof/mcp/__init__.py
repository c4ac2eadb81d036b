"""pegproof inside an assistant: tools over the Model Context Protocol, each thin over the package."""
