package predictorder.grammar.typescript;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.typescript.ModuleOutline.Alias;
import predictorder.grammar.typescript.ModuleOutline.Clause;
import predictorder.grammar.typescript.ModuleOutline.Entry;
import predictorder.grammar.typescript.ModuleOutline.Kind;

/** Reads imports and exports into the outline. A method for a statement gives false if all of it is to be erased. */
final class ModuleReader {
    private final Pass pass;
    private final Tokens in;
    private final Edits edits;
    private final ModuleOutline outline;

    ModuleReader(Pass pass) {
        this.pass = pass;
        this.in = pass.in;
        this.edits = pass.edits;
        this.outline = pass.outline;
    }

    /** The keyword of {@code import(…)} or {@code import.meta}. */
    void importExpression() {
        int start = in.next().start();
        if (in.at(".") && in.peek().is("meta") && !in.isQuiet()) {
            in.continueAt(in.peek().end());
            outline.isModule = true;
            outline.usesImportMeta = true;
            if (pass.makesCommonJs()) {
                edits.replace(start, in.end(), CommonJsRewriter.IMPORT_META);
            }
        }
    }

    boolean importStatement() {
        int start = in.next().start();
        Lexeme second = in.peek();
        boolean isNamedType = second.is(",")
                || second.is("=")
                || (second.is("from") && in.after(second).isString());
        if (pass.types.at("type") && !isNamedType) {
            in.next();
            in.quietly(() -> importFrom(start));
            return false;
        }
        importFrom(start);
        return true;
    }

    private void importFrom(int start) {
        if (pass.hasTypes && in.peek().is("=")) {
            alias(start, false);
            return;
        }
        List<Entry> entries = new ArrayList<>();
        if (in.current.isString()) {
            finish(Kind.EFFECT, entries, start);
            return;
        }
        if (in.current.isName()) {
            Lexeme name = in.identifier();
            in.eat(",");
            entries.add(new Entry("default", name.text(), name.start(), in.end()));
        }
        if (in.at("*")) {
            entries.add(namespace());
        } else if (in.at("{")) {
            list(entries);
        }
        entries.forEach(entry -> pass.names.declare(entry.to()));
        in.expect("from");
        finish(Kind.IMPORT, entries, start);
    }

    private Entry namespace() {
        int start = in.expect("*").start();
        in.expect("as");
        return new Entry(ModuleOutline.NAMESPACE, exportName(), start, in.end());
    }

    private String exportName() {
        return ConstantText.textOf(in.current.isString() ? in.next() : in.name());
    }

    /** The words of an entry decide whether {@code type} is a keyword: {@code type as as} renames a value. */
    private void list(List<Entry> entries) {
        in.expect("{");
        while (!in.eat("}")) {
            Lexeme first = in.current;
            List<String> words = new ArrayList<>();
            do {
                words.add(exportName());
            } while (words.size() < 4 && !in.at(",") && !in.at("}"));
            boolean isType = words.size() % 2 == 0;
            if ((isType && !(first.is("type") && pass.hasTypes))
                    || (words.size() > 2 && !words.get(words.size() - 2).equals("as"))) {
                in.current = in.after(first);
                throw in.expected(",");
            }
            if (!in.at("}")) {
                in.expect(",");
            }
            if (isType) {
                edits.blank(first.start(), in.end());
            } else {
                entries.add(new Entry(words.get(0), words.get(words.size() - 1), first.start(), in.end()));
            }
        }
    }

    /** Reads from the specifier on. */
    private void finish(Kind kind, List<Entry> entries, int start) {
        Lexeme source = in.string();
        if (in.at("with") || (in.at("assert") && !in.current.onNewLine())) {
            in.next();
            in.quietly(pass.expressions::leftHandSide);
        }
        add(kind, entries, source, start);
    }

    private void add(Kind kind, List<Entry> entries, @Nullable Lexeme source, int start) {
        if (!in.isQuiet()) {
            outline.isModule = true;
            outline.clauses.add(new Clause(kind, entries, source, start, in.end()));
        }
        pass.statements.semicolon();
    }

    /** {@code import name = require('x')} or {@code import name = a.b}. */
    private Declared alias(int start, boolean isExported) {
        Lexeme name = in.identifier();
        in.expect("=");
        boolean loads = in.at("require") && in.peek().is("(");
        pass.needsCompiler("import … =", start, in.end());
        edits.blank(start, name.start());
        for (int i = 0; i < "const".length(); i++) {
            edits.overwrite(start + i, "const".charAt(i));
        }
        pass.names.declare(name.text());
        pass.expressions.leftHandSide();
        if (isExported) {
            pass.containers.exportVariables(List.of(name.text()), name.start(), name.end(), true);
        } else if (!loads && !in.isQuiet()) {
            outline.aliases.add(new Alias(name.text(), pass.names.scope(), start, in.end()));
        }
        pass.statements.semicolon();
        return new Declared(Declared.Kind.VARIABLES, true, List.of(name.text()));
    }

    boolean exportStatement() {
        Lexeme keyword = in.next();
        pass.refuseDecorator();
        if (pass.types.at("type") && (in.peek().is("{") || in.peek().is("*"))) {
            in.next();
            in.quietly(() -> exportList(keyword.start()));
            return false;
        } else if (pass.types.at("as")) {
            in.next();
            in.expect("namespace");
            in.name();
            in.quietly(pass.statements::semicolon);
            return false;
        } else if (pass.types.at("=")) {
            pass.needsCompiler("export =", keyword.start(), in.current.end());
            edits.replace(keyword, "module.exports");
            in.next();
            pass.expressions.assignment();
            pass.statements.semicolon();
        } else if (in.at("{") || in.at("*")) {
            exportList(keyword.start());
        } else {
            return in.eat("default") ? exportDefault(keyword.start()) : exportDeclaration(keyword);
        }
        return true;
    }

    private void exportList(int start) {
        List<Entry> entries = new ArrayList<>();
        boolean isAll = in.at("*") && !in.peek().is("as");
        boolean isList = in.at("{");
        if (isAll) {
            in.next();
        } else if (isList) {
            list(entries);
        } else {
            entries.add(namespace());
        }
        if (isList && !in.at("from")) {
            add(Kind.EXPORT, entries, null, start);
        } else {
            in.expect("from");
            finish(isAll ? Kind.EXPORT_ALL : Kind.EXPORT, entries, start);
        }
    }

    private boolean exportDeclaration(Lexeme keyword) {
        Declared declared = pass.types.at("import") ? exportedAlias() : pass.declarations.read(true);
        if (declared == null) {
            throw in.expected("a declaration");
        }
        if (in.isQuiet()) {
            return false;
        }
        Container owner = pass.names.scope().owner;
        if (owner != null) {
            pass.containers.export(owner, declared);
        } else if (declared.runs()) {
            outline.isModule = true;
            declared.names().forEach(name -> outline.exported.put(name, name));
        }
        boolean merges =
                declared.kind() == Declared.Kind.CONTAINER && declared.names().isEmpty();
        if (owner != null || merges || pass.makesCommonJs()) {
            edits.blank(keyword);
        }
        return declared.runs();
    }

    private Declared exportedAlias() {
        int start = in.next().start();
        if (in.at("type") && !in.peek().is("=")) {
            in.next();
            in.quietly(() -> alias(start, true));
            return Declared.TYPE;
        }
        return alias(start, true);
    }

    private boolean exportDefault(int start) {
        int end = in.end();
        pass.refuseDecorator();
        boolean declares = pass.functions.atFunction() || pass.declarations.atClass() || pass.types.at("interface");
        int nameAt = pass.functions.atFunction() ? endOfFunctionKeyword() : -1;
        Lexeme first = in.current;
        Declared declared = declares ? pass.declarations.read(false) : null;
        if (declared == null) {
            pass.expressions.assignment();
        }
        boolean isName = declared == null && first.isName() && first.end() == in.end();
        boolean runs = declared == null ? !(isName && isElidedType(first)) : declared.runs();
        if (runs && !in.isQuiet()) {
            outline.isModule = true;
            if (pass.makesCommonJs()) {
                bindDefault(start, end, declared, nameAt);
            }
        }
        if (declared == null) {
            pass.statements.semicolon();
        }
        return runs;
    }

    private boolean isElidedType(Lexeme name) {
        return pass.options.output() != CompilerOptions.Output.STRIPPED && pass.names.isOnlyType(name.text());
    }

    private int endOfFunctionKeyword() {
        Lexeme keyword = in.at("async") ? in.peek() : in.current;
        return (in.after(keyword).is("*") ? in.after(keyword) : keyword).end();
    }

    /** Gives what {@code export default} has just exported a variable, for CommonJS to read. */
    private void bindDefault(int start, int end, @Nullable Declared declared, int functionNameAt) {
        String variable = CommonJsRewriter.DEFAULT;
        if (declared != null && !declared.names().isEmpty()) {
            variable = declared.names().get(0);
            edits.blank(start, end);
        } else if (functionNameAt >= 0) {
            outline.hasNamelessDefaultFunction = true;
            edits.blank(start, end);
            edits.append(functionNameAt, " " + variable);
        } else {
            edits.replace(start, end, "var " + variable + " = {default:");
            edits.append(in.end(), declared == null ? "}.default" : "}.default;");
        }
        outline.exported.put("default", variable);
    }
}
