"""Search on Reuters news, beside a lexical and a dense retriever."""
