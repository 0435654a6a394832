<corpus>
<text id="tales">
<sentence><wf>Nora</wf><wf>bought</wf><wf>a</wf><instance id="t0" lemma="horse">horse</instance><wf>.</wf></sentence>
<sentence><wf>The</wf><instance id="t1" lemma="cook">cook</instance><wf>ate</wf><instance id="t2" lemma="soup">soup</instance><wf>.</wf></sentence>
</text>
</corpus>
