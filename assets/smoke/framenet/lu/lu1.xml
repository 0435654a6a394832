<lexUnit name="buy.v" frame="Buying" xmlns="http://framenet.icsi.berkeley.edu">
  <header><frame><FE type="Core" name="Buyer"/><FE type="Core" name="Goods"/></frame></header>
  <valences>
    <FEGroupRealization>
      <pattern total="9">
        <valenceUnit GF="Ext" PT="NP" FE="Buyer"/>
        <valenceUnit GF="Obj" PT="NP" FE="Goods"/>
      </pattern>
      <pattern total="9">
        <valenceUnit GF="Ext" PT="NP" FE="Goods"/>
        <valenceUnit GF="Dep" PT="PP[by]" FE="Buyer"/>
      </pattern>
    </FEGroupRealization>
  </valences>
</lexUnit>
