package predictorder.grammar.javascript;

import com.oracle.js.parser.ErrorManager;
import com.oracle.js.parser.Parser;
import com.oracle.js.parser.Source;
import com.oracle.js.parser.ir.ClassNode;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.ObjectNode;
import com.oracle.js.parser.ir.ReturnNode;
import java.util.List;
import java.util.function.Supplier;
import predictorder.grammar.skim.Abridgement;
import predictorder.grammar.skim.SkippedBody;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.Statement;

/** Parses a skipped body by itself. */
record BodyParser(SourceFile source, SkippedBody body, boolean strict, boolean async, boolean generator)
        implements Supplier<List<Statement>> {
    @Override
    public List<Statement> get() {
        String privateNames = "";
        for (String name : body.outerNames()) {
            privateNames = name.startsWith("#") ? privateNames + name + ";" : privateNames;
        }
        // Only a method may use "super", and only a class has private names.
        boolean needsMethod = !privateNames.isEmpty() || body.outerNames().contains("super");
        String holder = privateNames.isEmpty() ? "return{" : "return class{" + privateNames;
        String head = holder + (async ? "async " : "") + (generator ? "*" : "") + "method(){";
        Abridgement code = new Abridgement(source.text(), body, needsMethod ? head : "", needsMethod ? "}}" : "");
        Source text = Source.sourceFor(source.name(), code.text());
        FunctionNode root = new Parser(JavaScriptParser.LANGUAGE, text, new ErrorManager.ThrowErrorManager(), strict)
                .parseFunctionBody(generator, async);
        Converter converter = new Converter(source, new WrittenOffsets(code, null));
        return converter.statements.programBody(needsMethod ? methodIn(root) : root);
    }

    private static FunctionNode methodIn(FunctionNode root) {
        var holder = ((ReturnNode) root.getBody().getLastStatement()).getExpression();
        var members = holder instanceof ClassNode type ? type.getClassElements() : ((ObjectNode) holder).getElements();
        return (FunctionNode) members.get(members.size() - 1).getValue();
    }
}
