package predictorder.grammar.typescript;

import java.util.ArrayList;
import java.util.List;
import predictorder.grammar.typescript.JsxElement.Attribute;
import predictorder.grammar.typescript.JsxElement.Child;
import predictorder.grammar.typescript.JsxElement.Content;

/** Reads JSX elements. */
final class JsxReader {
    private final Pass pass;
    private final Tokens in;
    private final Edits edits;
    private final String text;

    JsxReader(Pass pass) {
        this.pass = pass;
        this.in = pass.in;
        this.edits = pass.edits;
        this.text = pass.source.text();
    }

    /** Reads the element at the current token. */
    void element() {
        Lexeme open = in.expect("<");
        pass.needsCompiler("JSX", open.start(), in.current.end());
        String tag = in.at(">") ? "" : tag();
        pass.types.eraseArguments();
        int tagEnd = in.end();
        List<Attribute> attributes = new ArrayList<>();
        while (!in.at(">") && !in.at("/")) {
            attributes.add(attribute());
        }
        int propsEnd = in.start();
        boolean isEmpty = in.eat("/");
        List<Child> children = new ArrayList<>();
        int closeStart = isEmpty ? propsEnd : children(children);
        if (!isEmpty) {
            closingTag(tag);
        }
        in.expect(">");
        if (!in.isQuiet()) {
            pass.jsxCalls.write(new JsxElement(
                    open.start(), tag.isEmpty(), tagEnd, attributes, propsEnd, children, closeStart, in.end()));
        }
    }

    /** A name such as {@code div} or {@code my-tag} is a string. Any other is a variable, or a member of one. */
    private String tag() {
        Lexeme first = in.current;
        String name = dashedName();
        boolean isPlain = name.equals(first.text());
        if (!in.at(".") && (!isPlain || (name.charAt(0) >= 'a' && name.charAt(0) <= 'z'))) {
            edits.replace(first.start(), in.end(), ConstantText.of(name));
            return name;
        }
        pass.names.use(first);
        return name + members();
    }

    private String members() {
        StringBuilder path = new StringBuilder();
        while (in.eat(".")) {
            path.append('.').append(in.name().text());
        }
        return path.toString();
    }

    private String dashedName() {
        if (!in.current.isName()) {
            throw in.expected("a name");
        }
        int start = in.start();
        int end = start;
        while (TokenScanner.isNamePart(in.scanner.charAt(end)) || "-:".indexOf(in.scanner.charAt(end)) >= 0) {
            end++;
        }
        in.continueAt(Math.max(end, in.current.end()));
        return text.substring(start, in.end());
    }

    private Attribute attribute() {
        int start = in.start();
        if (in.eat("{")) {
            in.expect("...");
            pass.expressions.assignment();
            return new Attribute("", start, start, in.expect("}").end(), Content.SPREAD);
        }
        String name = dashedName();
        if (!in.eat("=")) {
            return new Attribute(name, start, in.end(), in.end(), Content.ABSENT);
        }
        int valueStart = in.start();
        char first = in.scanner.charAt(valueStart);
        Content value = first == '<' ? Content.ELEMENT : first == '{' ? Content.EXPRESSION : Content.TEXT;
        if (value == Content.ELEMENT) {
            element();
        } else if (in.eat("{")) {
            pass.expressions.expression();
            in.expect("}");
        } else {
            // Such a string has no escapes, and may hold line breaks.
            int close = first == '"' || first == '\'' ? text.indexOf(first, valueStart + 1) : -1;
            if (close < 0) {
                throw in.expected("a string or {");
            }
            in.continueAt(close + 1);
        }
        return new Attribute(name, start, valueStart, in.end(), value);
    }

    /** Reads from the end of the opening tag through the slash of the closing one, and gives where that starts. */
    private int children(List<Child> children) {
        if (!in.at(">")) {
            throw in.expected(">");
        }
        int at = in.current.end();
        while (true) {
            int start = at;
            while (at < text.length() && "<{>}".indexOf(text.charAt(at)) < 0) {
                at++;
            }
            children.add(new Child(start, at, Content.TEXT));
            in.continueAt(at);
            if (in.at("<") && in.peek().is("/")) {
                in.continueAt(in.peek().end());
                return at;
            } else if (in.at("<")) {
                element();
                children.add(new Child(at, in.end(), Content.ELEMENT));
            } else if (in.eat("{")) {
                Content value = in.at("}") ? Content.ABSENT : in.eat("...") ? Content.SPREAD : Content.EXPRESSION;
                if (value != Content.ABSENT) {
                    pass.expressions.expression();
                }
                children.add(new Child(at, in.expect("}").end(), value));
            } else {
                throw in.expected("text or a closing tag");
            }
            at = in.end();
        }
    }

    private void closingTag(String tag) {
        Lexeme first = in.current;
        if (!tag.equals(in.at(">") ? "" : dashedName() + members())) {
            in.current = first;
            throw in.expected("</" + tag + ">");
        }
    }
}
