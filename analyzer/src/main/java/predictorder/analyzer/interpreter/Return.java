package predictorder.analyzer.interpreter;

/** A {@code return}. A function whose whole body is one skips the jump. */
public final class Return extends Stmt {
    final Expr value;

    public Return(Expr value) {
        this.value = value;
    }

    @Override
    public Jump exec(Frame frame) {
        frame.result = value.operand(frame);
        return Jump.RETURN;
    }
}
