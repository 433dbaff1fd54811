package predictorder.grammar.typescript;

import predictorder.grammar.syntax.SyntaxProblem;

/** The text does not fit the rule that is being read. It has no stack trace, because speculation throws many. */
final class Mismatch extends RuntimeException {
    final int start;
    final int end;
    final String detail;
    final SyntaxProblem.Reason reason;

    Mismatch(int start, int end, String detail, SyntaxProblem.Reason reason) {
        super(detail, null, false, false);
        this.start = start;
        this.end = end;
        this.detail = detail;
        this.reason = reason;
    }

    Mismatch inType() {
        return reason == SyntaxProblem.Reason.OTHER
                ? new Mismatch(start, end, detail, SyntaxProblem.Reason.TYPE_SYNTAX)
                : this;
    }
}
