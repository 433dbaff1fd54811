package predictorder.grammar.typescript;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import predictorder.grammar.syntax.SyntaxProblem;
import predictorder.grammar.typescript.JsxElement.Attribute;
import predictorder.grammar.typescript.JsxElement.Child;
import predictorder.grammar.typescript.JsxElement.Content;

/**
 * Rewrites elements as calls: {@code factory(tag, {props}, children…)} in the classic form, and
 * {@code jsx(tag, {props, children}, key)} in the automatic one.
 */
final class JsxRewriter {
    private final Pass pass;
    private final Edits edits;
    private final String text;

    /** The names that the automatic form imports, by specifier. The runtime's module comes before its package. */
    private final Map<String, Set<String>> imports = new TreeMap<>(Comparator.reverseOrder());

    JsxRewriter(Pass pass) {
        this.pass = pass;
        this.edits = pass.edits;
        this.text = pass.source.text();
    }

    void write(JsxElement element) {
        JsxOptions options = pass.pragmas.over(pass.options.jsx());
        List<Child> children = withoutEmpty(element.children());
        if (options.mode() == JsxOptions.Mode.CLASSIC) {
            String fragment = element.isFragment() ? implied(options.fragment(), element.propsEnd()) : "";
            classic(element, children, implied(options.factory(), element.start()), fragment);
        } else if (element.hasKeyAfterSpread()) {
            classic(element, children, imported(options.importSource(), "createElement"), "");
        } else {
            automatic(element, children, options);
        }
    }

    /** Uses the variable with which a path such as {@code React.Fragment} starts, and gives the rest of the path. */
    private String implied(String path, int at) {
        int dot = path.contains(".") ? path.indexOf('.') : path.length();
        pass.names.useImplied(path.substring(0, dot), at);
        return path.substring(dot);
    }

    private String imported(String specifier, String name) {
        imports.computeIfAbsent(specifier, unused -> new TreeSet<>()).add(name);
        return " " + name + "$";
    }

    private void classic(JsxElement element, List<Child> children, String callee, String fragment) {
        boolean hasProps = !element.attributes().isEmpty();
        edits.replace(element.start(), element.start() + 1, callee + "(");
        if (hasProps) {
            edits.append(element.tagEnd(), ", {");
        }
        element.attributes().forEach(this::attribute);
        closeWith(element, fragment + (hasProps ? "}," : ", null,"), children, ")", false);
    }

    private void automatic(JsxElement element, List<Child> children, JsxOptions options) {
        boolean isDevelopment = options.mode() == JsxOptions.Mode.DEVELOPMENT;
        String runtime = options.importSource() + (isDevelopment ? "/jsx-dev-runtime" : "/jsx-runtime");
        boolean isList =
                children.size() > 1 || (children.size() == 1 && children.get(0).content() == Content.SPREAD);
        String callee = imported(runtime, isDevelopment ? "jsxDEV" : isList ? "jsxs" : "jsx");
        edits.replace(
                element.start(),
                element.start() + 1,
                callee + "(" + (element.isFragment() ? imported(runtime, "Fragment") : ""));
        edits.append(element.tagEnd(), ", {");
        Attribute key = element.key();
        for (Attribute attribute : element.attributes()) {
            if (key != null && attribute.start() == key.start()) {
                holdKey(key);
            } else {
                attribute(attribute);
            }
        }
        String rest = isDevelopment ? (key == null ? "void 0, " : ", ") + isList + ", " + placeOf(element) : "";
        String opening = children.isEmpty() ? "" : isList ? "children: [" : "children: ";
        closeWith(element, opening, children, rest + ")", true);
    }

    private String placeOf(JsxElement element) {
        return "{ fileName: " + ConstantText.of(pass.source.name()) + ", lineNumber: "
                + pass.source.lineOf(element.start()) + ", columnNumber: " + pass.source.columnOf(element.start())
                + " }";
    }

    /** The key is evaluated last, after the children. */
    private void holdKey(Attribute key) {
        if (key.content() == Content.ABSENT || key.content() == Content.ELEMENT) {
            throw new Mismatch(
                    key.start(), key.end(), "Expected a string or { for the key", SyntaxProblem.Reason.OTHER);
        }
        boolean isText = key.content() == Content.TEXT;
        edits.hold(key.start(), isText ? key.end() - 1 : key.valueStart() + 1, isText ? stringOf(key) : "(");
        edits.resume(key.end() - 1, key.end(), isText ? "" : ")");
    }

    private void attribute(Attribute attribute) {
        String name = ConstantText.of(attribute.name()) + ": ";
        int end = attribute.end();
        switch (attribute.content()) {
            case ABSENT -> edits.replace(attribute.start(), end, name + "true,");
            case TEXT -> edits.replace(attribute.start(), end, name + stringOf(attribute) + ",");
            case ELEMENT -> {
                edits.replace(attribute.start(), attribute.valueStart(), name);
                edits.append(end, ",");
            }
            case EXPRESSION -> {
                edits.replace(attribute.start(), attribute.valueStart() + 1, name + "(");
                edits.replace(end - 1, end, "),");
            }
            case SPREAD -> unbrace(attribute.start(), end, "", ",");
        }
    }

    private String stringOf(Attribute attribute) {
        edits.blank(attribute.valueStart(), attribute.end());
        return ConstantText.of(JsxText.decode(text.substring(attribute.valueStart() + 1, attribute.end() - 1)));
    }

    private void unbrace(int start, int end, String open, String close) {
        edits.replace(start, start + 1, open);
        edits.replace(end - 1, end, close);
    }

    private List<Child> withoutEmpty(List<Child> children) {
        List<Child> kept = new ArrayList<>();
        for (Child child : children) {
            if (child.content() == Content.ABSENT) {
                unbrace(child.start(), child.end(), "", "");
            } else if (child.content() != Content.TEXT || !stringOf(child).isEmpty()) {
                kept.add(child);
            }
        }
        return kept;
    }

    private String stringOf(Child child) {
        edits.blank(child.start(), child.end());
        return JsxText.ofChild(text.substring(child.start(), child.end()));
    }

    /** Rewrites from the end of the attributes on. */
    private void closeWith(
            JsxElement element, String opening, List<Child> children, String closing, boolean isAutomatic) {
        boolean isPaired = element.closeStart() > element.propsEnd();
        int last = element.end() - 1;
        if (isPaired) {
            edits.replace(element.propsEnd(), element.propsEnd() + 1, opening);
        }
        for (Child child : children) {
            switch (child.content()) {
                case TEXT -> edits.replace(child.start(), child.end(), ConstantText.of(stringOf(child)) + ",");
                case EXPRESSION -> unbrace(child.start(), child.end(), "(", "),");
                case SPREAD -> unbrace(child.start(), child.end(), "", ",");
                default -> edits.append(child.end(), ",");
            }
        }
        String props = !isAutomatic ? "" : opening.endsWith("[") ? "]}, " : "}, ";
        edits.replace(element.closeStart(), last, (isPaired ? "" : opening) + props);
        if (isAutomatic && element.key() != null) {
            edits.release(last, element.end(), closing);
        } else {
            edits.replace(last, element.end(), closing);
        }
    }

    /** Puts the imports of the automatic form before all others. */
    void importRuntime() {
        StringBuilder statements = new StringBuilder();
        imports.forEach((specifier, names) -> names.forEach(name ->
                statements.append("import {" + name + " as " + name + "$} from " + ConstantText.of(specifier) + ";")));
        if (!imports.isEmpty()) {
            pass.outline.isModule = true;
            edits.hoist(new MappedText.Piece(0, 0, statements.toString()));
        }
    }

    /** The same for CommonJS, as statements for its start. */
    String requireRuntime() {
        StringBuilder statements = new StringBuilder();
        imports.forEach((specifier, names) -> names.forEach(name ->
                statements.append("const " + name + "$ = require$(" + ConstantText.of(specifier) + ")." + name + ";")));
        return statements.toString();
    }
}
