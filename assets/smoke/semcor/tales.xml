<contextfile>
<s><wf>The</wf><wf>sailor</wf><wf>rode</wf><wf>a</wf><wf lemma="horse" lexsn="1:03:00::">horse</wf><punc>.</punc></s>
<s><wf>A</wf><wf lemma="horse" lexsn="1:03:00::">horse</wf><wf>ate</wf><wf>the</wf><wf>apple</wf><punc>.</punc></s>
<s><wf>The</wf><wf>cook</wf><wf>painted</wf><wf>the</wf><wf>wooden</wf><wf lemma="horse" lexsn="1:03:01::">horse</wf><punc>.</punc></s>
</contextfile>
